/** Reads SARIF 2.1.0 logs. Nothing here knows about phax. */
@NullMarked
package dev.phaxkit.sarif.log;

import org.jspecify.annotations.NullMarked;
