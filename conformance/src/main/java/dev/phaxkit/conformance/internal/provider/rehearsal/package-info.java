/** A temporary worktree like a phase's, in which files can be changed and commands run. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.rehearsal;

import org.jspecify.annotations.NullMarked;
