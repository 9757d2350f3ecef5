/** Internal, and free to change: the reader and writer of each wire format. */
@NullMarked
package dev.phaxkit.schemas.internal.format;

import org.jspecify.annotations.NullMarked;
