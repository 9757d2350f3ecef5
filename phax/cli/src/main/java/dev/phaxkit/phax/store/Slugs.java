package dev.phaxkit.phax.store;

import dev.phaxkit.schemas.internal.Text;

/** The form of a run's or a plan's name, which goes into folder and branch names. */
public final class Slugs {
  public static final String PATTERN = "[a-z0-9]++(?:-[a-z0-9]++)*+";

  private static final int MAX_LENGTH = 60;

  private Slugs() {}

  public static String of(String text, String fallback) {
    return Text.slug(text, MAX_LENGTH, fallback);
  }
}
