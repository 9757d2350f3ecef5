/** Make valid, awkward requests, and shrink one that a provider fails on. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.generated;

import org.jspecify.annotations.NullMarked;
