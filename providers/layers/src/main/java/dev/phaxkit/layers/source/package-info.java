/** Read what Java and Kotlin sources declare and refer to, without compiling them. */
@NullMarked
package dev.phaxkit.layers.source;

import org.jspecify.annotations.NullMarked;
