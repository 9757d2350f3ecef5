/** Check a plan against the working tree, the config and the providers. */
@NullMarked
package dev.phaxkit.phax.lint;

import org.jspecify.annotations.NullMarked;
