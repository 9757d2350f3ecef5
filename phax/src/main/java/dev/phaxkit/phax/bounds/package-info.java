/** Assignment bounds, resolved against an architecture report. */
@NullMarked
package dev.phaxkit.phax.bounds;

import org.jspecify.annotations.NullMarked;
