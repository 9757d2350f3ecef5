/**
 * Each hook's requests, rendering and own checks. A new hook is one {@code Protocol} class here,
 * listed in {@code Subjects}.
 */
@NullMarked
package dev.phaxkit.conformance.internal.provider.hooks;

import org.jspecify.annotations.NullMarked;
