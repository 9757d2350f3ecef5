/** The git working tree, and paths inside it. */
@NullMarked
package dev.phaxkit.phax.workspace;

import org.jspecify.annotations.NullMarked;
