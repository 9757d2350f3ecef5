package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.ByteScanner;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.SourceBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Leave only the scripts in a Vue, Svelte or Astro file, each on its own lines. */
final class ComponentScripts extends ByteScanner {
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s(src|lang|type)\\s*+=\\s*+[\"']?+([^\"'\\s>]++)");

  private final List<Import> linked = new ArrayList<>();
  private boolean mayHaveMarkup;
  private int blankedTo;

  ComponentScripts(SourceBytes source) {
    super(source);
  }

  static boolean isComponent(String extension) {
    return extension.equals("vue") || extension.equals("svelte") || extension.equals("astro");
  }

  void blankTheRest(String extension) {
    at = nextToken(0);
    if (extension.equals("astro") && startsWith(at, "---")) {
      keep(at + 3, find("\n---", at + 3));
    }
    while (at < end) {
      if (text[at] != '<') {
        at++;
      } else if (startsWith(at, "<!--")) {
        at = find("-->", at);
      } else if (startsWith(at, "<script") && (text[at + 7] == '>' || text[at + 7] <= ' ')) {
        script();
      } else {
        at++;
      }
    }
    keep(end, end);
  }

  /** Return the files that its script tags name. */
  List<Import> linked() {
    return linked;
  }

  boolean mayHaveMarkup() {
    return mayHaveMarkup;
  }

  @Nullable String problem() {
    return problem;
  }

  private void script() {
    int start = at;
    // An attribute such as generic="T extends Map<K, V>" may hold the sign that ends a tag.
    while (at < end && text[at] != '>') {
      at = text[at] == '"' || text[at] == '\'' ? find("" + (char) text[at], at + 1) + 1 : at + 1;
    }
    at = Math.min(at, end);
    boolean isCode = text[at - 1] != '/';
    Matcher attribute = ATTRIBUTE.matcher(string(start, at));
    while (attribute.find()) {
      String value = attribute.group(2);
      switch (attribute.group(1)) {
        case "lang" -> mayHaveMarkup |= value.endsWith("sx");
        case "type" -> isCode &= value.equals("module") || value.endsWith("script");
        default -> linked.add(new Import(value, "", lineAt(start)));
      }
    }
    if (isCode) {
      keep(Math.min(at + 1, end), find("</script", at));
    }
  }

  private int find(String wanted, int from) {
    for (int i = from; i < end; i++) {
      if (startsWith(i, wanted)) {
        return i;
      }
    }
    report(from, "a tag is not closed");
    return end;
  }

  /** Blank all that comes before a script, and go on after it. */
  private void keep(int from, int to) {
    for (int i = blankedTo; i < from; i++) {
      // A NUL stays, so that a file that is no UTF-8 is reported.
      if (text[i] != '\n' && text[i] != '\r' && text[i] != 0) {
        text[i] = ' ';
      }
    }
    blankedTo = to;
    at = to;
  }
}
