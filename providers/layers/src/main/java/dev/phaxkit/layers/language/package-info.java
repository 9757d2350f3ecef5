/** What phax-layers asks of a language, and the code that the languages share. */
@NullMarked
package dev.phaxkit.layers.language;

import org.jspecify.annotations.NullMarked;
