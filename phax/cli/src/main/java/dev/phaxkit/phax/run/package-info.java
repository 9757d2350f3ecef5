/** Runs: a plan's phases, each in a worktree of its own, and the state that lets them resume. */
@NullMarked
package dev.phaxkit.phax.run;

import org.jspecify.annotations.NullMarked;
