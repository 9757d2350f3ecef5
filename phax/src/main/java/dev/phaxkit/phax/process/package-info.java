/** The one place that starts a process. */
@NullMarked
package dev.phaxkit.phax.process;

import org.jspecify.annotations.NullMarked;
