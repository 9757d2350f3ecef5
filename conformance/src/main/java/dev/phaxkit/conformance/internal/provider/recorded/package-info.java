/** Save a provider's real exchanges as cases, and replay them against their goldens. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.recorded;

import org.jspecify.annotations.NullMarked;
