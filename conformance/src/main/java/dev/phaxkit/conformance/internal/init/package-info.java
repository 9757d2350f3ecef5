/** Write a new provider from templates, and declare it in phax.json. */
@NullMarked
package dev.phaxkit.conformance.internal.init;

import org.jspecify.annotations.NullMarked;
