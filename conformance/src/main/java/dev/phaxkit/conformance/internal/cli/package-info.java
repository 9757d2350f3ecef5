/** The phax-conformance command line: arguments and printing only. */
@NullMarked
package dev.phaxkit.conformance.internal.cli;

import org.jspecify.annotations.NullMarked;
