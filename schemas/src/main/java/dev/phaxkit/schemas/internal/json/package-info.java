/** Internal, and free to change: JSON as plain maps and lists, read strictly. */
@NullMarked
package dev.phaxkit.schemas.internal.json;

import org.jspecify.annotations.NullMarked;
