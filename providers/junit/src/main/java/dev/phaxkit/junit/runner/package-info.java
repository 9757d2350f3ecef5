/** Runs the tests, in the working tree or a scratch copy of it, and reads their JUnit XML. */
@NullMarked
package dev.phaxkit.junit.runner;

import org.jspecify.annotations.NullMarked;
