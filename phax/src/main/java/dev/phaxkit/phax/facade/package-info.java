/**
 * All that the conformance kit may use of phax, apart from its process runner. No type from the
 * rest of phax appears in a public signature here, so that code can change without breaking the
 * kit.
 */
@NullMarked
package dev.phaxkit.phax.facade;

import org.jspecify.annotations.NullMarked;
