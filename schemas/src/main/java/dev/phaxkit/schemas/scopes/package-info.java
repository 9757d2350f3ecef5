/** The scope provider's request and answer. */
@NullMarked
package dev.phaxkit.schemas.scopes;

import org.jspecify.annotations.NullMarked;
