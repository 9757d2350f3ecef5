/** The checks that every hook has. */
@NullMarked
package dev.phaxkit.conformance.internal.checks;

import org.jspecify.annotations.NullMarked;
