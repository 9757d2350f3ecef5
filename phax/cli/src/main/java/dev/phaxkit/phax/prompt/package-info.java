/** What a run tells its agent. */
@NullMarked
package dev.phaxkit.phax.prompt;

import org.jspecify.annotations.NullMarked;
