package dev.phaxkit.layers.python;

import dev.phaxkit.layers.language.ByteScanner;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.SourceBytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Find the imports of a Python file, at any depth, in one pass and with no syntax tree. */
public final class PythonScanner extends ByteScanner {
  private final List<Import> found = new ArrayList<>();
  private int computedLine;

  private PythonScanner(SourceBytes source) {
    super(source);
  }

  public static Imports scan(String file, SourceBytes source) {
    return new PythonScanner(source).imports();
  }

  private Imports imports() {
    byte[] bytes = text;
    boolean[] inName = IN_NAME;
    int limit = end;
    int i = 0;
    while (i < limit) {
      int c = bytes[i] & 0xFF;
      if (inName[c]) {
        int start = i;
        do {
          i++;
        } while (inName[bytes[i] & 0xFF]);
        if (c == 'i' || c == 'f' || c == '_') {
          at = i;
          word(start);
          i = at;
        }
      } else if (c == '#') {
        i = lineEnd(i);
      } else if (c == '"' || c == '\'') {
        at = i;
        skipString(0);
        i = at;
      } else {
        if (c == 0) {
          reportNul(i);
        }
        i++;
      }
    }
    return new Imports(found, computedLine, problem);
  }

  // Both keywords are reserved, so they can be found without knowing where statements start.
  private void word(int start) {
    if (spells(start, at, "import")) {
      int line = lineAt(start);
      do {
        String module = dottedName();
        if (!module.isEmpty()) {
          found.add(new Import(module, "", line));
        }
        skipAlias(false);
      } while (accept(',', false));
    } else if (spells(start, at, "from")) {
      fromImport(start);
    } else if (spells(start, at, "import_module") || spells(start, at, "__import__")) {
      dynamicImport(start);
    }
  }

  private void fromImport(int start) {
    int after = at;
    String module = dottedName();
    if (module.isEmpty() || !isWordAt(at, "import")) {
      // "yield from" or "raise ... from".
      at = after;
      return;
    }
    at += "import".length();
    int line = lineAt(start);
    boolean inParentheses = accept('(', false);
    do {
      skipSpace(inParentheses);
      int name = at;
      at = text[at] == '*' ? at + 1 : nameEnd(at);
      if (at > name) {
        found.add(new Import(module, string(name, at), line));
      }
      skipAlias(inParentheses);
    } while (accept(',', inParentheses));
  }

  /** Read the argument of {@code importlib.import_module} or {@code __import__}. */
  private void dynamicImport(int start) {
    if (!accept('(', false)) {
      return;
    }
    skipSpace(true);
    int quote = at;
    int stop = quote + 1;
    boolean isString = text[quote] == '"' || text[quote] == '\'';
    while (isString && (IN_NAME[text[stop] & 0xFF] || text[stop] == '.')) {
      stop++;
    }
    // A relative name starts from a package that another argument gives.
    if (isString && text[stop] == text[quote] && IN_NAME[text[quote + 1] & 0xFF]) {
      at = stop + 1;
      if (accept(')', true) || accept(',', true)) {
        found.add(new Import(string(quote + 1, stop), "", lineAt(start)));
        return;
      }
    }
    computedLine = computedLine == 0 ? lineAt(start) : computedLine;
  }

  /** Read a module's name, with any dots before it. */
  private String dottedName() {
    StringBuilder name = new StringBuilder();
    boolean expectsName = true;
    while (true) {
      skipSpace(false);
      if (text[at] == '.') {
        name.append('.');
        at++;
        expectsName = true;
      } else if (expectsName && IN_NAME[text[at] & 0xFF] && !isWordAt(at, "import")) {
        int start = at;
        at = nameEnd(at);
        name.append(string(start, at));
        expectsName = false;
      } else {
        return name.toString();
      }
    }
  }

  private void skipAlias(boolean inParentheses) {
    skipSpace(inParentheses);
    if (isWordAt(at, "as")) {
      at += 2;
      skipSpace(inParentheses);
      at = nameEnd(at);
    }
  }

  private boolean accept(char c, boolean inParentheses) {
    skipSpace(inParentheses);
    boolean isThere = text[at] == c;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private void skipSpace(boolean inParentheses) {
    while (true) {
      byte c = text[at];
      if (c == ' ' || c == '\t' || c == '\f' || (inParentheses && (c == '\n' || c == '\r'))) {
        at++;
      } else if (c == '\\' && (text[at + 1] == '\n' || text[at + 1] == '\r')) {
        at += startsWith(at + 1, "\r\n") ? 3 : 2;
      } else if (c == '#' && inParentheses) {
        at = lineEnd(at);
      } else {
        return;
      }
    }
  }

  /** Pass the string whose first quote is at the current position. */
  private void skipString(int nesting) {
    byte[] bytes = text;
    int start = at;
    byte quote = bytes[start];
    boolean isTriple = bytes[start + 1] == quote && bytes[start + 2] == quote;
    boolean isFormatted = hasFields(start);
    int i = start + (isTriple ? 3 : 1);
    while (i < end) {
      byte c = bytes[i++];
      if (c == quote && (!isTriple || (bytes[i] == quote && bytes[i + 1] == quote))) {
        at = i + (isTriple ? 2 : 0);
        return;
      } else if (c == '\\') {
        // A backslash does not escape the brace of a field.
        i += bytes[i] == '{' ? 0 : bytes[i] == '\r' && bytes[i + 1] == '\n' ? 2 : 1;
      } else if (c == '{' && isFormatted) {
        at = bytes[i] == '{' ? i + 1 : i;
        if (bytes[i] != '{') {
          skipField(quote, nesting + 1);
        }
        i = at;
      } else if (!isTriple && (c == '\n' || c == '\r')) {
        break;
      }
    }
    at = Math.min(i, end);
    report(start, "a string is not closed");
  }

  /** Tell whether the letters before a quote make an f-string or a t-string of it. */
  private boolean hasFields(int quote) {
    int start = quote;
    while (start > 0 && start > quote - 3 && IN_NAME[text[start - 1] & 0xFF]) {
      start--;
    }
    return start < quote
        && switch (string(start, quote).toLowerCase(Locale.ROOT)) {
          case "f", "t", "fr", "rf", "tr", "rt" -> true;
          default -> false;
        };
  }

  /** Pass a field of an f-string, whose code may hold strings with the same quote. */
  private void skipField(byte quote, int nesting) {
    if (nesting > MAX_NESTING) {
      report(at, "it is nested too deeply");
      return;
    }
    int brackets = 0;
    boolean inFormat = false;
    while (at < end) {
      byte c = text[at];
      if ((c == '"' || c == '\'') && !inFormat) {
        skipString(nesting);
        continue;
      } else if (c == quote) {
        return;
      } else if (IN_NAME[c & 0xFF] && !inFormat) {
        int start = at;
        at = nameEnd(at);
        word(start);
        continue;
      }
      at++;
      if (c == '}' && brackets == 0) {
        return;
      } else if (inFormat) {
        if (c == '{') {
          skipField(quote, nesting + 1);
        }
      } else if (c == '#') {
        at = lineEnd(at);
      } else {
        brackets +=
            c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
        inFormat = c == ':' && brackets == 0;
      }
    }
  }
}
