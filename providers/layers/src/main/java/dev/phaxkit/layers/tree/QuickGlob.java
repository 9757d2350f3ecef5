package dev.phaxkit.layers.tree;

import dev.phaxkit.schemas.Glob;
import org.jspecify.annotations.Nullable;

/** A glob that judges most paths by plain text, since a full match is slow. */
public final class QuickGlob {
  private final String pattern;
  private final String longestLiteral;
  private final boolean isWholeFolder;
  private @Nullable Glob glob;

  public QuickGlob(String pattern) {
    this.pattern = pattern;
    String[] literals = pattern.replace('?', '*').split("\\*", -1);
    this.isWholeFolder = literals.length == 3 && pattern.endsWith("/**");
    String longest = "";
    for (String literal : literals) {
      longest = literal.length() > longest.length() ? literal : longest;
    }
    // The slashes beside ** need not be in the path.
    int start = longest.startsWith("/") ? 1 : 0;
    int end = Math.max(start, longest.length() - (longest.endsWith("/") ? 1 : 0));
    this.longestLiteral = isWholeFolder ? longest : longest.substring(start, end);
  }

  public boolean matches(String path) {
    if (isWholeFolder) {
      return path.startsWith(longestLiteral);
    }
    if (!path.contains(longestLiteral)) {
      return false;
    }
    if (glob == null) {
      glob = Glob.of(pattern);
    }
    return glob.matches(path);
  }
}
