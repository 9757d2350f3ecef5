/** Asking a provider, and wording its failure. */
@NullMarked
package dev.phaxkit.core.provider;

import org.jspecify.annotations.NullMarked;
