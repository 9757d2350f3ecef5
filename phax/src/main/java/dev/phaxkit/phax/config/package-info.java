/** The three config layers, read and merged. */
@NullMarked
package dev.phaxkit.phax.config;

import org.jspecify.annotations.NullMarked;
