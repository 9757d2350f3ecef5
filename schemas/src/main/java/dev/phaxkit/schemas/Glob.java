package dev.phaxkit.schemas;

import dev.phaxkit.schemas.internal.GlobSyntax;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Match paths against a pattern in phax's glob dialect.
 *
 * <p>{@code **} as a whole segment matches zero or more segments, {@code *} any characters within a
 * segment, and {@code ?} one code point. Every other character is literal, and case counts.
 *
 * <pre>{@code
 * Glob.of("docs/**").matches("docs/.vitepress/config.ts") // true
 * Glob.of("*.md").matches("docs/guide.md")                // false
 * Glob.of("src/**.ts")                                    // throws
 * }</pre>
 */
public final class Glob {
  private final String pattern;
  private final String[] segments;

  private Glob(String pattern) {
    this.pattern = pattern;
    this.segments = pattern.split("/", -1);
  }

  /**
   * Parse a pattern.
   *
   * @throws IllegalArgumentException if phax would refuse it
   */
  public static Glob of(String pattern) {
    Optional<String> problem = GlobSyntax.problem(pattern);
    if (problem.isPresent()) {
      throw new IllegalArgumentException("The glob " + problem.get());
    }
    return new Glob(pattern);
  }

  /** Tell whether a path, relative to the working tree's root, is covered. */
  public boolean matches(String path) {
    String[] names = path.split("/", -1);
    return match(
        segments.length,
        names.length,
        p -> segments[p].equals("**"),
        (p, n) -> matchesName(segments[p], names[n]));
  }

  private static boolean matchesName(String segment, String name) {
    if (segment.indexOf('*') < 0 && segment.indexOf('?') < 0) {
      return segment.equals(name);
    }
    int[] wanted = segment.codePoints().toArray();
    int[] given = name.codePoints().toArray();
    return match(
        wanted.length,
        given.length,
        p -> wanted[p] == '*',
        (p, n) -> wanted[p] == '?' || wanted[p] == given[n]);
  }

  // On a mismatch, only the most recent star takes more input. That keeps the cost within the
  // pattern's length times the path's.
  private static boolean match(int patternLength, int length, IntPredicate isStar, Step step) {
    int p = 0;
    int n = 0;
    int star = -1;
    int resume = 0;
    while (n < length) {
      if (p < patternLength && isStar.test(p)) {
        star = p++;
        resume = n;
      } else if (p < patternLength && step.matches(p, n)) {
        p++;
        n++;
      } else if (star >= 0) {
        p = star + 1;
        n = ++resume;
      } else {
        return false;
      }
    }
    while (p < patternLength && isStar.test(p)) {
      p++;
    }
    return p == patternLength;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Glob glob && pattern.equals(glob.pattern);
  }

  @Override
  public int hashCode() {
    return pattern.hashCode();
  }

  /** Return the pattern as it was written. */
  @Override
  public String toString() {
    return pattern;
  }

  private interface Step {
    boolean matches(int patternIndex, int index);
  }
}
