/** The gate request, and the report that a gate step prints. */
@NullMarked
package dev.phaxkit.schemas.gate;

import org.jspecify.annotations.NullMarked;
