/** Internal, like every package below it: what phax and the kit must do alike. */
@NullMarked
package dev.phaxkit.core;

import org.jspecify.annotations.NullMarked;
