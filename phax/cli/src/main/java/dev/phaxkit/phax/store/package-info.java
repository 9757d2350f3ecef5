/** What runs keep on disk, and how they are found, locked, listed and removed. */
@NullMarked
package dev.phaxkit.phax.store;

import org.jspecify.annotations.NullMarked;
