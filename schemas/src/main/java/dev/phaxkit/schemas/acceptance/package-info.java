/** What an acceptance provider is asked. It answers with a gate report. */
@NullMarked
package dev.phaxkit.schemas.acceptance;

import org.jspecify.annotations.NullMarked;
