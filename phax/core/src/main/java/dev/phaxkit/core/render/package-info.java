/** What phax prints of each provider's answer. The kit shows an author the same. */
@NullMarked
package dev.phaxkit.core.render;

import org.jspecify.annotations.NullMarked;
