/** The plan auditor's request and answer. */
@NullMarked
package dev.phaxkit.schemas.audit;

import org.jspecify.annotations.NullMarked;
