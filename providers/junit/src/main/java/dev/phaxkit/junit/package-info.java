/** phax-junit: a gate step and an acceptance provider for any test runner that writes JUnit XML. */
@NullMarked
package dev.phaxkit.junit;

import org.jspecify.annotations.NullMarked;
