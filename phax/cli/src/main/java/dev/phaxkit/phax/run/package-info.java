/** The state machine that takes a plan's phases through their steps. */
@NullMarked
package dev.phaxkit.phax.run;

import org.jspecify.annotations.NullMarked;
