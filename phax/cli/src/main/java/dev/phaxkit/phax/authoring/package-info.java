/** New plans: a skeleton for a person, or a read-only agent session that answers with one. */
@NullMarked
package dev.phaxkit.phax.authoring;

import org.jspecify.annotations.NullMarked;
