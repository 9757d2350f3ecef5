/** Read what Java sources refer to, with the JDK's parser. */
@NullMarked
package dev.phaxkit.layers.source;

import org.jspecify.annotations.NullMarked;
