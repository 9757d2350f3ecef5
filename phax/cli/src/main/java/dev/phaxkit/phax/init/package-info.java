/** Write a first phax.json from the build tools, tests and linters that a repository has. */
@NullMarked
package dev.phaxkit.phax.init;

import org.jspecify.annotations.NullMarked;
