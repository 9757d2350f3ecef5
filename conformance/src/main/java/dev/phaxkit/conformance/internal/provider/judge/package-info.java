/** Decide what a given phax makes of one call to a provider. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.judge;

import org.jspecify.annotations.NullMarked;
