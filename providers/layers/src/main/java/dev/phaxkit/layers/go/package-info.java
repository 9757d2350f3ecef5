/** Go: modules, workspaces, and the package that each import names. */
@NullMarked
package dev.phaxkit.layers.go;

import org.jspecify.annotations.NullMarked;
