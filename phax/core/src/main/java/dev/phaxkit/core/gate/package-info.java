/** Run a gate's steps, judge each, and say what the agent is told. */
@NullMarked
package dev.phaxkit.core.gate;

import org.jspecify.annotations.NullMarked;
