package dev.phaxkit.layers.language;

import dev.phaxkit.layers.tree.Words;

/**
 * A reason why a breach in a file could go unseen.
 *
 * @param reason a clause that is the same for every file with this kind of gap
 * @param detail where in the file, or nothing
 */
public record Gap(String file, String reason, String detail) {
  public static Gap of(String file, String reason) {
    return new Gap(file, reason, "");
  }

  /** Say that a scanner lost its way in a file. */
  public static Gap unparsed(String file, String detail) {
    return new Gap(file, "it did not parse in full", detail);
  }

  public static Gap brokenManifest(String file, String detail) {
    return new Gap(file, "it is a manifest that cannot be read", detail);
  }

  /** Return the reason, with its detail. */
  public String clause() {
    return Words.line(detail.isEmpty() ? reason : reason + " (" + detail + ")");
  }
}
