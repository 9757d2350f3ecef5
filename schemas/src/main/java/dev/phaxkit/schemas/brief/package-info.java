/** The brief hook's request and report. */
@NullMarked
package dev.phaxkit.schemas.brief;

import org.jspecify.annotations.NullMarked;
