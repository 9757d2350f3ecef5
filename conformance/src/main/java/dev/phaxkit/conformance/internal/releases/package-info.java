/** Which upstream release speaks which format. */
@NullMarked
package dev.phaxkit.conformance.internal.releases;

import org.jspecify.annotations.NullMarked;
