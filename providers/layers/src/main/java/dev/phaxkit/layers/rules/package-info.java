/** Read and draft the rules file. */
@NullMarked
package dev.phaxkit.layers.rules;

import org.jspecify.annotations.NullMarked;
