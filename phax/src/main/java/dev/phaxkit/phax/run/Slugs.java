package dev.phaxkit.phax.run;

import java.text.Normalizer;
import java.util.Locale;

/** Names that are safe as a folder, in a branch and on a command line. */
public final class Slugs {
  public static final String PATTERN = "[a-z0-9]++(?:-[a-z0-9]++)*+";

  private static final int MAX_LENGTH = 60;

  private Slugs() {}

  /** Keep a text's ASCII letters and digits, without their accents, or else use the fallback. */
  static String of(String text, String fallback) {
    String words =
        Normalizer.normalize(text, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", " ")
            .strip();
    String slug = words.substring(0, Math.min(words.length(), MAX_LENGTH)).strip();
    return slug.isEmpty() ? fallback : slug.replace(' ', '-');
  }
}
