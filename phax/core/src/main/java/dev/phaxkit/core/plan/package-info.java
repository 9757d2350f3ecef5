/** Read a plan.md into its phases, or into its faults. */
@NullMarked
package dev.phaxkit.core.plan;

import org.jspecify.annotations.NullMarked;
