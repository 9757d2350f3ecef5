/**
 * Internal, like every package below it: the phax command line, whose classes are free to change.
 */
@NullMarked
package dev.phaxkit.phax;

import org.jspecify.annotations.NullMarked;
