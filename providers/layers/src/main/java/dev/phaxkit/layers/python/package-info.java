/** Python: projects, source roots, and the module that each import names. */
@NullMarked
package dev.phaxkit.layers.python;

import org.jspecify.annotations.NullMarked;
