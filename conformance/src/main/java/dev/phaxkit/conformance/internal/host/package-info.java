/** Host cases: golden fixtures, run against any phax executable as a black box. */
@NullMarked
package dev.phaxkit.conformance.internal.host;

import org.jspecify.annotations.NullMarked;
