/** The checks that every hook has, and the few calls that they share. */
@NullMarked
package dev.phaxkit.conformance.internal.provider.checks;

import org.jspecify.annotations.NullMarked;
