/** Read a plan.md into its phases, or into its faults. */
@NullMarked
package dev.phaxkit.phax.plan;

import org.jspecify.annotations.NullMarked;
