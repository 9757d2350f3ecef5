/** Arguments and printing. */
@NullMarked
package dev.phaxkit.phax.cli;

import org.jspecify.annotations.NullMarked;
