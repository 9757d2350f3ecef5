/** Every rule with its cases, and the broken providers that prove that the checks can fail. */
@NullMarked
package dev.phaxkit.conformance.internal.rules;

import org.jspecify.annotations.NullMarked;
