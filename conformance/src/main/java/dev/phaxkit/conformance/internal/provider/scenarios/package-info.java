/**
 * Call providers in a worktree like a phase's: as it is, which is a rehearsal, and with a small
 * change that must draw certain findings, which is a scenario.
 */
@NullMarked
package dev.phaxkit.conformance.internal.provider.scenarios;

import org.jspecify.annotations.NullMarked;
