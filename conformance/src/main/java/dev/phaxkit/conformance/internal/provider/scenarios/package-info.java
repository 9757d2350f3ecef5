/**
 * A scenario is a small change that must draw certain findings. It goes one way: its file is read,
 * the observers make every call in a rehearsal's worktree, and the verdicts read what they saw.
 */
@NullMarked
package dev.phaxkit.conformance.internal.provider.scenarios;

import org.jspecify.annotations.NullMarked;
