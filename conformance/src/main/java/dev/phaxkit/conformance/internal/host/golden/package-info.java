/** Comparing what a phax did with what a host case expects. */
@NullMarked
package dev.phaxkit.conformance.internal.host.golden;

import org.jspecify.annotations.NullMarked;
