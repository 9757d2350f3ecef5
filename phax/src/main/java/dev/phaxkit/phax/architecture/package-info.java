/** The architecture hook. */
@NullMarked
package dev.phaxkit.phax.architecture;

import org.jspecify.annotations.NullMarked;
