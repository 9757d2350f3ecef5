/** What must hold before a run starts or goes on. */
@NullMarked
package dev.phaxkit.phax.preflight;

import org.jspecify.annotations.NullMarked;
