/**
 * Each hook's requests, rendering and own checks. A new hook is one class here, listed in Subjects.
 */
@NullMarked
package dev.phaxkit.conformance.internal.provider.hooks;

import org.jspecify.annotations.NullMarked;
