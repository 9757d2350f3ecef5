/** One small provider for each hook, over the scripts of the hello-world repository. */
@NullMarked
package dev.phaxkit.hello;

import org.jspecify.annotations.NullMarked;
