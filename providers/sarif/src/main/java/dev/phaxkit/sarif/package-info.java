/** phax-sarif: turns a linter that writes SARIF into a gate step and a brief. */
@NullMarked
package dev.phaxkit.sarif;

import org.jspecify.annotations.NullMarked;
