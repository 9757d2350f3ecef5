/** The files of a working tree or a commit, and text for reports. */
@NullMarked
package dev.phaxkit.layers.tree;

import org.jspecify.annotations.NullMarked;
