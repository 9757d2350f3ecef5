/** TypeScript and JavaScript: packages, workspaces, and imports resolved as the compiler does. */
@NullMarked
package dev.phaxkit.layers.typescript;

import org.jspecify.annotations.NullMarked;
