/** The results of a run, as text, JSON, JUnit XML and HTML. */
@NullMarked
package dev.phaxkit.conformance.internal.report;

import org.jspecify.annotations.NullMarked;
