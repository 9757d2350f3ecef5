/** Annotations that run provider checks and host cases as JUnit Platform tests. */
@NullMarked
package dev.phaxkit.conformance;

import org.jspecify.annotations.NullMarked;
