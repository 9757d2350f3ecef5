/** The one place that starts a process. */
@NullMarked
package dev.phaxkit.core.process;

import org.jspecify.annotations.NullMarked;
