/** Show the rules over some files, and where they are broken today. */
@NullMarked
package dev.phaxkit.phax.brief;

import org.jspecify.annotations.NullMarked;
