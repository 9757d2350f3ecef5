/** The three config layers, read and merged. */
@NullMarked
package dev.phaxkit.core.config;

import org.jspecify.annotations.NullMarked;
