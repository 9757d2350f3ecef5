/** The orient hook's two requests and their answers. */
@NullMarked
package dev.phaxkit.schemas.orient;

import org.jspecify.annotations.NullMarked;
