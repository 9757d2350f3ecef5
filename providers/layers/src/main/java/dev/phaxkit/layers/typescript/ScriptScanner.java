package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.ByteScanner;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.Imports.Import;
import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Find the imports of a TypeScript or JavaScript file, in one pass and with no syntax tree.
 *
 * <p>The work is in knowing where code is. A slash divides or starts a regular expression, and a
 * {@code <} compares or starts JSX, by whether a value comes before it.
 */
public final class ScriptScanner extends ByteScanner {
  private static final List<String> BEFORE_A_VALUE =
      List.of(
          "return",
          "typeof",
          "instanceof",
          "in",
          "of",
          "new",
          "delete",
          "void",
          "throw",
          "case",
          "do",
          "else",
          "yield",
          "await",
          "default",
          "extends");
  private static final List<String> BEFORE_A_CONDITION = List.of("if", "while", "for", "with");
  private static final Pattern REFERENCE =
      Pattern.compile("///\\s*<reference\\s+path\\s*=\\s*[\"']([^\"']+)[\"']");

  /** The names of a script end at the first byte of a no-break space too. */
  private static final boolean[] IN_WORD = IN_NAME.clone();

  static {
    IN_WORD[0xC2] = false;
  }

  // The last token is one of these, or else it is the word that starts at that position.
  private static final int VALUE = -1;
  private static final int OPERATOR = -2;
  private static final int DOT = -3;

  private final List<Import> found = new ArrayList<>();
  private final BitSet notMarkup = new BitSet(0);
  private boolean mayHaveMarkup;
  private long rereadBytes;
  private int computedLine;

  /** Where the import or export starts that a {@code from} would belong to. */
  private int statement = -1;

  /** The token before each open parenthesis. */
  private int[] beforeParentheses = new int[32];

  private int parentheses;

  private ScriptScanner(SourceBytes source) {
    super(source);
  }

  public static Imports scan(String file, SourceBytes source) {
    ScriptScanner scanner = new ScriptScanner(source);
    String extension = Tree.extension(file);
    if (ComponentScripts.isComponent(extension)) {
      ComponentScripts scripts = new ComponentScripts(source);
      scripts.blankTheRest(extension);
      scanner.found.addAll(scripts.linked());
      scanner.mayHaveMarkup = scripts.mayHaveMarkup();
      scanner.problem = scripts.problem();
    } else {
      scanner.mayHaveMarkup = !extension.endsWith("ts");
    }
    scanner.header();
    while (scanner.code(0)) {
      scanner.report(scanner.at, "a brace closes nothing");
    }
    return new Imports(scanner.found, scanner.computedLine, scanner.problem);
  }

  /** Read the comments at the top, where a reference to another file counts. */
  private void header() {
    while (true) {
      while (text[at] > 0 && text[at] <= ' ') {
        at++;
      }
      int start = at;
      if (startsWith(at, "/*")) {
        at = commentEnd(at);
      } else if (startsWith(at, "//") || startsWith(at, "#!")) {
        at = lineEnd(at);
        Matcher reference = text[start + 2] == '/' ? REFERENCE.matcher(string(start, at)) : null;
        if (reference != null && reference.lookingAt()) {
          String path = reference.group(1);
          found.add(new Import(path.startsWith(".") ? path : "./" + path, "", lineAt(start)));
        }
      } else {
        return;
      }
    }
  }

  /** Read code up to a brace that closes nothing in it, and tell whether there was one. */
  private boolean code(int nesting) {
    byte[] bytes = text;
    boolean[] inWord = IN_WORD;
    int limit = end;
    int last = OPERATOR;
    int braces = 0;
    int i = at;
    while (i < limit) {
      int c = bytes[i] & 0xFF;
      if (c == ' ' || c == '\n') {
        i++;
      } else if (inWord[c]) {
        int start = i;
        do {
          i++;
        } while (inWord[bytes[i] & 0xFF]);
        if (last == DOT) {
          last = VALUE;
        } else if (c <= '9' && c != '$') {
          i += bytes[i] == '.' ? 1 : 0;
          last = VALUE;
        } else {
          if ((c == 'i' || c == 'e' || c == 'f' || c == 'r') && i - start >= 4 && i - start <= 7) {
            keyword(start, i, last);
          }
          last = start;
        }
      } else if (c == '{') {
        braces++;
        i++;
        last = OPERATOR;
      } else if (c == '}') {
        i++;
        if (braces-- == 0) {
          at = i;
          return true;
        }
        last = OPERATOR;
      } else if (c == ',' || c == ':') {
        i++;
        last = OPERATOR;
      } else {
        at = i;
        last = symbol(c, last, nesting);
        i = at;
      }
    }
    if (braces > 0) {
      report(limit, "a brace is not closed");
    }
    at = limit;
    return false;
  }

  /** Read a token that is no word, and return what the last token is then. */
  private int symbol(int c, int last, int nesting) {
    int start = at++;
    switch (c) {
      case '.' -> {
        boolean spreads = text[at] == '.' && text[at + 1] == '.';
        at += spreads ? 2 : 0;
        return spreads ? OPERATOR : DOT;
      }
      case '(' -> {
        if (parentheses == beforeParentheses.length) {
          beforeParentheses = Arrays.copyOf(beforeParentheses, 2 * parentheses);
        }
        beforeParentheses[parentheses++] = last;
        statement = -1;
      }
      case ')' -> {
        int before = parentheses == 0 ? OPERATOR : beforeParentheses[--parentheses];
        byte initial = before < 0 ? 0 : text[before];
        boolean mayBeKeyword = initial == 'i' || initial == 'w' || initial == 'f';
        return mayBeKeyword && isOneOf(before, BEFORE_A_CONDITION) ? OPERATOR : VALUE;
      }
      case ';', '=' -> statement = -1;
      case '"', '\'' -> {
        at = stringEnd(start);
        return VALUE;
      }
      case '`' -> {
        template(nesting);
        return VALUE;
      }
      case ']' -> {
        return VALUE;
      }
      case '#' -> {
        return DOT;
      }
      case '/' -> {
        return slash(start, last);
      }
      case '<' -> {
        if (text[at] == '<') {
          at++;
        } else if (mayHaveMarkup && expectsValue(last) && markup(start, nesting)) {
          return VALUE;
        }
      }
      // After a value these are part of it, as in count++ and TypeScript's name!.
      case '+', '-' -> {
        if (text[at] == c) {
          at++;
          return last;
        }
      }
      case '!' -> {
        return start > 0 && text[start - 1] > ' ' ? last : OPERATOR;
      }
      case 0 -> reportNul(start);
      default -> {
        at += isNoBreakSpace(start) ? 1 : 0;
        return c <= ' ' || c == 0xC2 ? last : OPERATOR;
      }
    }
    return OPERATOR;
  }

  private int slash(int start, int last) {
    if (text[at] == '/' || text[at] == '*') {
      at = text[at] == '/' ? lineEnd(start) : commentEnd(start);
      return last;
    }
    if (!expectsValue(last) || rereadBytes > rereadLimit()) {
      return OPERATOR;
    }
    boolean inClass = false;
    int i = at;
    for (; i < end && text[i] != '\n' && text[i] != '\r'; i += text[i] == '\\' ? 2 : 1) {
      if (text[i] == '/' && !inClass) {
        at = nameEnd(i + 1);
        return VALUE;
      }
      inClass = text[i] == '[' || (inClass && text[i] != ']');
    }
    reread(start, i);
    return OPERATOR;
  }

  private boolean expectsValue(int last) {
    return last == OPERATOR || isOneOf(last, BEFORE_A_VALUE);
  }

  private boolean isOneOf(int token, List<String> words) {
    for (int i = 0; token >= 0 && i < words.size(); i++) {
      if (isWordAt(token, words.get(i))) {
        return true;
      }
    }
    return false;
  }

  private void template(int nesting) {
    int start = at;
    while (at < end) {
      byte c = text[at++];
      if (c == '`') {
        return;
      } else if (c == '\\') {
        at++;
      } else if (c == '$' && text[at] == '{' && canNest(nesting)) {
        at++;
        code(nesting + 1);
      }
    }
    at = end;
    report(start, "a template is not closed");
  }

  private boolean canNest(int nesting) {
    if (nesting >= MAX_NESTING) {
      report(at, "it is nested too deeply");
    }
    return nesting < MAX_NESTING;
  }

  private void keyword(int start, int stop, int last) {
    if (spells(start, stop, "from")) {
      int next = nextToken(stop);
      if (statement >= 0 && isQuote(next)) {
        add(next, stringEnd(next), statement);
        statement = -1;
      }
    } else if (spells(start, stop, "import")) {
      int next = nextToken(stop);
      if (isQuote(next)) {
        add(next, stringEnd(next), start);
      } else if (text[next] == '(') {
        call(start, next, last);
      } else if (statement < 0
          || (text[next] != ',' && text[next] != '}' && !isWordAt(next, "as"))) {
        statement = start;
      }
    } else if (spells(start, stop, "export")) {
      statement = start;
    } else if (spells(start, stop, "require") && text[nextToken(stop)] == '(') {
      call(start, nextToken(stop), last);
    }
  }

  /** Read the argument of {@code import(} or {@code require(}. */
  private void call(int start, int parenthesis, int last) {
    int argument = nextToken(parenthesis + 1);
    int stop = isQuote(argument) ? stringEnd(argument) : plainTemplateEnd(argument);
    byte after = text[nextToken(stop < 0 ? nameEnd(argument) : stop)];
    if (stop >= 0 && (after == ')' || after == ',')) {
      add(argument, stop, start);
    } else if (text[argument] != ')'
        && after != ':'
        && !isOneOf(last, List.of("function", "async"))) {
      // Anything else declares a method or a function that has this name.
      computed(start);
    }
  }

  /** Return the position after a one-line template with no code in it, or else -1. */
  private int plainTemplateEnd(int from) {
    for (int i = from + 1;
        text[from] == '`' && text[i] != '\n' && i < end && !startsWith(i, "${");
        i++) {
      if (text[i] == '`') {
        return i + 1;
      }
    }
    return -1;
  }

  private boolean isQuote(int position) {
    return text[position] == '"' || text[position] == '\'';
  }

  private void add(int quote, int stop, int start) {
    String module = string(quote + 1, Math.max(quote + 1, stop - 1));
    if (module.indexOf('\\') >= 0) {
      computed(start);
    } else if (!module.isEmpty()) {
      found.add(new Import(module, "", lineAt(start)));
    }
  }

  private void computed(int start) {
    computedLine = computedLine == 0 ? lineAt(start) : computedLine;
  }

  /** Try to read JSX. Type parameters start in the same way, so a failure leaves no trace. */
  private boolean markup(int start, int nesting) {
    if (notMarkup.get(start)) {
      return false;
    }
    int imports = found.size();
    int openParentheses = parentheses;
    int computedBefore = computedLine;
    String problemBefore = problem;
    if (element(nesting + 1)) {
      return true;
    }
    found.subList(imports, found.size()).clear();
    parentheses = openParentheses;
    computedLine = computedBefore;
    problem = problemBefore;
    notMarkup.set(start);
    reread(start, at);
    at = start + 1;
    return false;
  }

  /** Count the bytes of a wrong guess. Past a limit none is made, so the time stays linear. */
  private void reread(int from, int to) {
    rereadBytes += to - from;
    if (rereadBytes > rereadLimit()) {
      mayHaveMarkup = false;
      report(from, "JSX or a regular expression is not closed");
    }
  }

  private long rereadLimit() {
    return 8L * end + 4096;
  }

  /** Read a JSX element from just after its first character, and tell whether it is one. */
  private boolean element(int nesting) {
    at = nextToken(at);
    int name = at;
    at = tagNameEnd(at);
    int nameLength = at - name;
    if ((nameLength == 0 && text[at] != '>') || !canNest(nesting) || !typeArguments()) {
      return false;
    }
    while (true) {
      at = nextToken(at);
      byte c = text[at];
      if (IN_NAME[c & 0xFF]) {
        at = nextToken(tagNameEnd(at));
        if (text[at] == '=' && !attributeValue(nesting)) {
          return false;
        }
      } else if (c == '{') {
        at++;
        if (!code(nesting)) {
          return false;
        }
      } else if (c == '/') {
        at = nextToken(at + 1);
        return accept('>');
      } else {
        return accept('>') && children(nesting) && closingTag(name, nameLength);
      }
    }
  }

  private boolean typeArguments() {
    int depth = text[at] == '<' ? 1 : 0;
    while (depth > 0 && ++at < end) {
      depth += text[at] == '<' ? 1 : text[at] == '>' && text[at - 1] != '=' ? -1 : 0;
      at += depth == 0 ? 1 : 0;
    }
    return depth == 0;
  }

  private boolean attributeValue(int nesting) {
    at = nextToken(at + 1);
    if (isQuote(at)) {
      // It has no escapes, and may span lines.
      byte quote = text[at++];
      while (at < end && text[at] != quote) {
        at++;
      }
      return accept((char) quote);
    }
    return accept('{') ? code(nesting) : accept('<') && element(nesting + 1);
  }

  /** Read an element's content, up to the name in its closing tag. */
  private boolean children(int nesting) {
    int first = at;
    while (text[first] > 0 && text[first] <= ' ') {
      first++;
    }
    // After type parameters come the parameters, and soon a character that JSX text may not hold.
    boolean mayBeSignature = text[first] == '(';
    while (at < end) {
      byte c = text[at++];
      if (c == '{') {
        if (!code(nesting)) {
          return false;
        }
      } else if (c == '<') {
        at = nextToken(at);
        if (accept('/')) {
          return true;
        }
        if (!element(nesting + 1)) {
          return false;
        }
      } else if (mayBeSignature && (c == '>' || c == '}')) {
        return false;
      }
    }
    return false;
  }

  private boolean closingTag(int name, int nameLength) {
    int start = nextToken(at);
    int stop = tagNameEnd(start);
    at = nextToken(stop);
    return Arrays.equals(text, name, name + nameLength, text, start, stop) && accept('>');
  }

  private int tagNameEnd(int from) {
    int i = nameEnd(from);
    while (i > from && (text[i] == '.' || text[i] == ':' || text[i] == '-')) {
      i = nameEnd(i + 1);
    }
    return i;
  }

  private boolean accept(char c) {
    boolean isThere = text[at] == c;
    at += isThere ? 1 : 0;
    return isThere;
  }
}
