/** Values that several hooks share. */
@NullMarked
package dev.phaxkit.schemas;

import org.jspecify.annotations.NullMarked;
