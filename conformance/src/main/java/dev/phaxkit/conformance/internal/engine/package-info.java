/** The JUnit Platform engine. */
@NullMarked
package dev.phaxkit.conformance.internal.engine;

import org.jspecify.annotations.NullMarked;
