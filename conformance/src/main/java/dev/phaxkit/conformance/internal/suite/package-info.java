/** Suites, put together the same way for the command line and for an annotated class. */
@NullMarked
package dev.phaxkit.conformance.internal.suite;

import org.jspecify.annotations.NullMarked;
