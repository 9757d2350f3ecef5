/** The checks that every hook has. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.checks;

import org.jspecify.annotations.NullMarked;
