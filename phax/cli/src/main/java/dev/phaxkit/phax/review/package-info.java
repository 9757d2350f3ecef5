/** What a person is told of a run once it has finished or stopped. */
@NullMarked
package dev.phaxkit.phax.review;

import org.jspecify.annotations.NullMarked;
