/** Asking a provider, and wording its failure. */
@NullMarked
package dev.phaxkit.phax.provider;

import org.jspecify.annotations.NullMarked;
