/** What provider checks and host cases have in common: a case, and its verdict. */
@NullMarked
package dev.phaxkit.conformance.internal.cases;

import org.jspecify.annotations.NullMarked;
