/** Answer each of phax's hooks from a repository's parts and rules. */
@NullMarked
package dev.phaxkit.layers.hooks;

import org.jspecify.annotations.NullMarked;
