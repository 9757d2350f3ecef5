/** Reads what a linter wrote, with one reader for each kind of format. */
@NullMarked
package dev.phaxkit.sarif.log;

import org.jspecify.annotations.NullMarked;
