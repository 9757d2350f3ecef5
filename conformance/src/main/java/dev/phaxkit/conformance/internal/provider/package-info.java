/** Call a provider as phax does, and judge what comes back. */
@NullMarked
package dev.phaxkit.conformance.internal.provider;

import org.jspecify.annotations.NullMarked;
