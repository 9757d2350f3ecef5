/** Prove that a gate can fail: plant one fault at a time in each project, and run the real gate. */
@NullMarked
package dev.phaxkit.conformance.internal.canary;

import org.jspecify.annotations.NullMarked;
