package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.tree.Words;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Make part ids. An id comes from its own folder or package, so adding a part does not change it.
 */
final class Ids {
  private final Set<String> taken = new HashSet<>();

  /** Make an id of the short name. If another part has that id, use the full name. */
  String take(String shortName, String fullName) {
    String id = slug(shortName);
    for (int n = 1; !taken.add(id); n++) {
      id = slug(fullName) + (n == 1 ? "" : "-" + n);
    }
    return id;
  }

  private static String slug(String name) {
    StringBuilder slug = new StringBuilder();
    for (int c :
        Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .codePoints()
            .toArray()) {
      if (Character.isLetterOrDigit(c)) {
        slug.append(c < 128 ? Character.toString(c) : "u" + Integer.toHexString(c));
      } else if (Character.getType(c) != Character.NON_SPACING_MARK) {
        slug.append(' ');
      }
    }
    String words = Words.line(slug.toString());
    return words.isEmpty() ? "part" : words.replace(' ', '-');
  }
}
