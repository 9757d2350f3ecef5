/** Join the layout, the rules and the sources into parts, dependencies and breaches. */
@NullMarked
package dev.phaxkit.layers.model;

import org.jspecify.annotations.NullMarked;
