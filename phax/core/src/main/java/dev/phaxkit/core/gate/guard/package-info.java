/** Judge what an agent did to the checks that its work must pass. Nothing here reads a file. */
@NullMarked
package dev.phaxkit.core.gate.guard;

import org.jspecify.annotations.NullMarked;
