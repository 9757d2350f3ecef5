package dev.phaxkit.conformance.internal.provider.generated;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How many requests to generate, and from which seed.
 *
 * @param saveTo the folder in which a shrunk request is saved as a case, or null
 */
public record Generation(int count, long seed, @Nullable Path saveTo) {
  public static final Generation NONE = new Generation(0, 0, null);
}
