/** The hook catalogue: the one description of each hook, which all other code asks. */
@NullMarked
package dev.phaxkit.schemas.internal.hook;

import org.jspecify.annotations.NullMarked;
