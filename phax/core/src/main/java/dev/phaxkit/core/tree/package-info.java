/** Git, worktrees, and what changed in one and who changed it. Nothing here knows a run. */
@NullMarked
package dev.phaxkit.core.tree;

import org.jspecify.annotations.NullMarked;
