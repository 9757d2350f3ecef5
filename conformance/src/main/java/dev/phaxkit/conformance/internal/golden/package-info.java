/** Match texts and JSON values against goldens that leave some parts open. */
@NullMarked
package dev.phaxkit.conformance.internal.golden;

import org.jspecify.annotations.NullMarked;
