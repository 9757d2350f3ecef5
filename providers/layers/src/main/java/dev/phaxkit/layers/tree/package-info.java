/** List the files of a working tree, and word what is said about them. */
@NullMarked
package dev.phaxkit.layers.tree;

import org.jspecify.annotations.NullMarked;
