/** Finds the tests in a source file, and the marks that say that a test is expected to fail. */
@NullMarked
package dev.phaxkit.junit.source;

import org.jspecify.annotations.NullMarked;
