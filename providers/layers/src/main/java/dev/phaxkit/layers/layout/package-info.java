/** Cut a repository into parts, whatever its languages. */
@NullMarked
package dev.phaxkit.layers.layout;

import org.jspecify.annotations.NullMarked;
