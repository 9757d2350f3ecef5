package dev.phaxkit.layers.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.layers.tree.Words;
import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Make part ids. An id comes from its own folder or package, so adding a part does not change it.
 */
public final class PartIds {
  private PartIds() {}

  /** Give each part its short id or, if an earlier part has that, its full one. */
  public static Map<String, FoundPart> assign(List<FoundPart> parts) {
    Map<String, FoundPart> byId = new LinkedHashMap<>();
    for (FoundPart part : parts) {
      String id = slug(part.shortId());
      for (int n = 1; byId.putIfAbsent(id, part) != null; n++) {
        id = slug(part.fullId()) + (n == 1 ? "" : "-" + n);
      }
    }
    return byId;
  }

  private static String slug(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    // The normalizer's tables take long to load, and ASCII has no need of them.
    boolean isAscii = lower.getBytes(UTF_8).length == lower.length();
    String letters = isAscii ? lower : Normalizer.normalize(lower, Normalizer.Form.NFD);
    StringBuilder slug = new StringBuilder();
    for (int i = 0; i < letters.length(); i = letters.offsetByCodePoints(i, 1)) {
      int c = letters.codePointAt(i);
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
