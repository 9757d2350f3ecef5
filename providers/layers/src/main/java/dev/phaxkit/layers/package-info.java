/** The command line of phax-layers. */
@NullMarked
package dev.phaxkit.layers;

import org.jspecify.annotations.NullMarked;
