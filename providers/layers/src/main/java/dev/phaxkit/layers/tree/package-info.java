/** List the files of a working tree or a commit, and format text for reports. */
@NullMarked
package dev.phaxkit.layers.tree;

import org.jspecify.annotations.NullMarked;
