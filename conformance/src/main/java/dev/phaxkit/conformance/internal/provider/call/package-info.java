/** Start a provider's process as phax does, and note what it leaves behind. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.call;

import org.jspecify.annotations.NullMarked;
