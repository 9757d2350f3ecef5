/** The architecture hook's request and report. */
@NullMarked
package dev.phaxkit.schemas.architecture;

import org.jspecify.annotations.NullMarked;
