/** Show the rules and notes that an orient provider attaches to files. */
@NullMarked
package dev.phaxkit.phax.orient;

import org.jspecify.annotations.NullMarked;
