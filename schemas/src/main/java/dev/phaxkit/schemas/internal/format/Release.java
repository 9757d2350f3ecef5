package dev.phaxkit.schemas.internal.format;

import java.util.Arrays;
import java.util.Optional;

/** A phax release, ordered as three numbers. */
public record Release(long major, long minor, long patch) implements Comparable<Release> {
  /** The release that this implementation speaks. */
  public static final Release CURRENT = new Release(0, 43, 0);

  public static Optional<Release> parse(String text) {
    String[] parts = text.split("\\.", 4);
    if (parts.length != 3) {
      return Optional.empty();
    }
    long[] numbers = {number(parts[0]), number(parts[1]), number(parts[2])};
    return numbers[0] < 0 || numbers[1] < 0 || numbers[2] < 0
        ? Optional.empty()
        : Optional.of(new Release(numbers[0], numbers[1], numbers[2]));
  }

  // A number too large for a long becomes the largest long, so it still counts as a newer release.
  private static long number(String digits) {
    long number = digits.isEmpty() ? -1 : 0;
    for (int i = 0; i < digits.length(); i++) {
      char digit = digits.charAt(i);
      if (digit < '0' || digit > '9') {
        return -1;
      }
      number = number >= Long.MAX_VALUE / 10 ? Long.MAX_VALUE : number * 10 + (digit - '0');
    }
    return number;
  }

  public boolean isAfter(Release other) {
    return compareTo(other) > 0;
  }

  @Override
  public int compareTo(Release other) {
    return Arrays.compare(
        new long[] {major, minor, patch}, new long[] {other.major, other.minor, other.patch});
  }

  @Override
  public String toString() {
    return major + "." + minor + "." + patch;
  }
}
