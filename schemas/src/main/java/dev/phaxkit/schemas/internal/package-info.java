/** Internal, and free to change: text handling that the modules share. */
@NullMarked
package dev.phaxkit.schemas.internal;

import org.jspecify.annotations.NullMarked;
