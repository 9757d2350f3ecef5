/** The document that a diagnostics gate step prints. */
@NullMarked
package dev.phaxkit.schemas.diagnostics;

import org.jspecify.annotations.NullMarked;
