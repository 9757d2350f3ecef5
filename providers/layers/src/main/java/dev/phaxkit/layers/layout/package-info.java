/** Find a repository's parts and production sources from its build files and its packages. */
@NullMarked
package dev.phaxkit.layers.layout;

import org.jspecify.annotations.NullMarked;
