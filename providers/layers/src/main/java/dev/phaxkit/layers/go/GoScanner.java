package dev.phaxkit.layers.go;

import dev.phaxkit.layers.language.ByteScanner;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.SourceBytes;
import java.util.ArrayList;
import java.util.List;

/** Read the top of a Go file, which is the only place for imports. */
public final class GoScanner extends ByteScanner {
  private final List<Import> found = new ArrayList<>();

  private GoScanner(SourceBytes source) {
    super(source);
  }

  public static Imports scan(String file, SourceBytes source) {
    return new GoScanner(source).imports();
  }

  private Imports imports() {
    if (!accept("package")) {
      report(at, "it does not start with its package");
    } else {
      at = nameEnd(nextToken(at));
      while (accept("import")) {
        declaration();
      }
    }
    return new Imports(found, 0, problem);
  }

  private void declaration() {
    at = nextToken(at);
    if (text[at] != '(') {
      importSpec();
      return;
    }
    at++;
    while (skipSeparators() != ')' && problem == null) {
      importSpec();
    }
    at = Math.min(at + 1, end);
  }

  private void importSpec() {
    at = nextToken(text[at] == '.' ? at + 1 : nameEnd(at));
    int start = at;
    if (text[at] != '"' && text[at] != '`') {
      report(at, "an import has no path");
      return;
    }
    at = stringEnd(at);
    String path = string(start + 1, Math.max(start + 1, at - 1));
    if (path.contains("\\")) {
      report(start, "an import's path has an escape");
    }
    found.add(new Import(path, "", lineAt(start)));
  }

  private boolean accept(String keyword) {
    skipSeparators();
    boolean isThere = isWordAt(at, keyword);
    at += isThere ? keyword.length() : 0;
    return isThere;
  }

  private byte skipSeparators() {
    at = nextToken(at);
    while (text[at] == ';') {
      at = nextToken(at + 1);
    }
    return text[at];
  }
}
