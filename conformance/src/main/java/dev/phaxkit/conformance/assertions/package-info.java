/** AssertJ assertions for testing an SDK provider in-process. */
@NullMarked
package dev.phaxkit.conformance.assertions;

import org.jspecify.annotations.NullMarked;
