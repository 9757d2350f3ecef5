/** Find a repository's parts from its Maven modules and its packages. */
@NullMarked
package dev.phaxkit.layers.layout;

import org.jspecify.annotations.NullMarked;
