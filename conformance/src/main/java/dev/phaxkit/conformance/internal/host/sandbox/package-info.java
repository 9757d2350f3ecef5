/** The repository, home folder and stand-in programs in which one host case runs. */
@NullMarked
package dev.phaxkit.conformance.internal.host.sandbox;

import org.jspecify.annotations.NullMarked;
