/** Internal, like every package below it, and free to change. */
@NullMarked
package dev.phaxkit.conformance.internal;

import org.jspecify.annotations.NullMarked;
