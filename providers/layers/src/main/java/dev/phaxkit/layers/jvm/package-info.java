/** Java and Kotlin: Maven modules, Gradle projects, source roots, and what each name refers to. */
@NullMarked
package dev.phaxkit.layers.jvm;

import org.jspecify.annotations.NullMarked;
