/** Find the names that a Java or Kotlin file declares and uses. */
@NullMarked
package dev.phaxkit.layers.jvm.source;

import org.jspecify.annotations.NullMarked;
