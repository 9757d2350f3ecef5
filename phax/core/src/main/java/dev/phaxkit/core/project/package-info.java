/** Find a repository's projects, with their sources and tests. It runs none of their code. */
@NullMarked
package dev.phaxkit.core.project;

import org.jspecify.annotations.NullMarked;
