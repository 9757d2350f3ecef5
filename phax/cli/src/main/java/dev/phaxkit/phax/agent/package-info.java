/** The coding agents that phax drives. */
@NullMarked
package dev.phaxkit.phax.agent;

import org.jspecify.annotations.NullMarked;
