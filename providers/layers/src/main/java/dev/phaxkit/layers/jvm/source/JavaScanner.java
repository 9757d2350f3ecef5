package dev.phaxkit.layers.jvm.source;

import dev.phaxkit.layers.jvm.source.JvmNames.Reference;
import dev.phaxkit.layers.language.ByteScanner;
import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Find the names that a Java file declares, imports and uses, in one pass and with no syntax tree.
 * As Java's conventions have it, a type's name starts with a capital and a package's does not.
 */
final class JavaScanner extends ByteScanner {
  /** What the last token says of a name that follows it. */
  private enum Last {
    /** A member or a statement may start. */
    START,
    /** A type, so a variable's name may follow. */
    TYPE,
    DOT,
    AT,
    NEW,
    CASE,
    OTHER
  }

  /** What is open around a position. Each but a parenthesis is a scope of names. */
  private enum Open {
    PARENTHESIS,
    BLOCK,
    /** An enum's body, up to the semicolon after its constants. */
    CONSTANTS,
    /** A class or a generic method, from its type parameters to the end of its body. */
    HEADER,
    ENUM_HEADER
  }

  private static final Set<String> PRIMITIVES =
      Set.of("boolean", "byte", "char", "short", "int", "long", "float", "double", "var");
  private static final List<String> MODIFIERS =
      List.of(
          "public",
          "private",
          "protected",
          "static",
          "final",
          "abstract",
          "default",
          "synchronized",
          "native",
          "strictfp");

  private final Set<String> declared = new HashSet<>();
  private final Map<String, Integer> references = new LinkedHashMap<>();
  private final List<Reference> modules = new ArrayList<>();
  private final List<String> exports = new ArrayList<>();
  private final NameScopes scopes = new NameScopes();
  private final Deque<Open> open = new ArrayDeque<>();
  private final boolean isDescriptor;
  private String packageName = "";
  private Last last = Last.START;

  private JavaScanner(String file, SourceBytes source) {
    super(source);
    this.isDescriptor = Tree.name(file).equals("module-info.java");
    // The file's name counts too, in case the declaration is broken.
    declared.add(JvmNames.stem(file));
  }

  static JvmNames scan(String file, SourceBytes source) {
    UnicodeEscapes.translate(source);
    return new JavaScanner(file, source).names();
  }

  private JvmNames names() {
    while ((at = nextToken(at)) < end) {
      step();
    }
    if (!open.isEmpty()) {
      report(end, "a bracket is not closed");
    }
    List<Reference> simpleNames = new ArrayList<>();
    for (Reference name : scopes.free()) {
      simpleNames.add(new Reference(name.name(), lineAt(name.line())));
    }
    return new JvmNames(
        packageName,
        declared,
        Set.of(),
        JvmNames.references(references),
        simpleNames,
        Set.of(),
        modules,
        exports,
        problem);
  }

  private void step() {
    int c = text[at] & 0xFF;
    if (IN_NAME[c]) {
      if (last == Last.DOT || (c >= '0' && c <= '9')) {
        at = nameEnd(at);
        last = Last.OTHER;
      } else {
        name();
      }
    } else if (c == '"' || c == '\'') {
      at = startsWith(at, "\"\"\"") ? textBlockEnd() : stringEnd(at);
      last = Last.OTHER;
    } else {
      at++;
      last = symbol(c);
    }
  }

  private Last symbol(int c) {
    switch (c) {
      case '(' -> open.push(Open.PARENTHESIS);
      case ')' -> {
        if (open.peek() == Open.PARENTHESIS) {
          open.pop();
        }
        // An annotation's arguments may end here.
        return Last.START;
      }
      case '{' -> {
        enter(open.peek() == Open.ENUM_HEADER ? Open.CONSTANTS : Open.BLOCK);
        return Last.START;
      }
      case '}' -> {
        leaveBlock();
        return Last.START;
      }
      case ';' -> {
        if (open.peek() == Open.CONSTANTS) {
          open.pop();
          open.push(Open.BLOCK);
        }
        leaveHeader();
        return Last.START;
      }
      case '<' -> {
        if (last == Last.START && startsGenericMethod()) {
          enter(Open.HEADER);
          declareTypeParameters(at);
        }
      }
      case '>', ']' -> {
        return Last.TYPE;
      }
      case '.' -> {
        return text[at] == '.' || (at > 1 && text[at - 2] == '.') ? Last.TYPE : Last.DOT;
      }
      case ':' -> {
        if (text[at] == ':') {
          at++;
          return Last.DOT;
        }
      }
      case '@' -> {
        return Last.AT;
      }
      case 0 -> reportNul(at);
      default -> {}
    }
    return Last.OTHER;
  }

  private void enter(Open scope) {
    open.push(scope);
    scopes.open();
  }

  private void leaveBlock() {
    while (!open.isEmpty()) {
      Open left = open.pop();
      if (left != Open.PARENTHESIS) {
        scopes.close();
      }
      if (left == Open.BLOCK || left == Open.CONSTANTS) {
        leaveHeader();
        return;
      }
    }
    report(at, "a brace closes nothing");
  }

  private void leaveHeader() {
    if (open.peek() == Open.HEADER || open.peek() == Open.ENUM_HEADER) {
      open.pop();
      scopes.close();
    }
  }

  private int textBlockEnd() {
    for (int i = at + 3; i < end; i += text[i] == '\\' ? 2 : 1) {
      if (text[i] == '"' && startsWith(i, "\"\"\"")) {
        return i + 3;
      }
    }
    report(at, "a string is not closed");
    return end;
  }

  /** Read a name, with all the names that dots join to it. */
  private void name() {
    int start = at;
    int firstEnd = nameEnd(start);
    boolean isQualified = false;
    boolean hasLaterType = false;
    at = nextToken(firstEnd);
    while (text[at] == '.') {
      int next = nextToken(at + 1);
      if (!IN_NAME[text[next] & 0xFF]) {
        break;
      }
      isQualified = true;
      hasLaterType |= isCapital(next);
      at = nextToken(nameEnd(next));
    }
    Last before = last;
    if (isCapital(start)) {
      last = before == Last.AT ? Last.START : Last.TYPE;
      capitalizedName(string(start, firstEnd), start, before, isQualified);
    } else if (hasLaterType) {
      last = before == Last.AT ? Last.START : Last.TYPE;
      references.putIfAbsent(dottedName(start), lineAt(start));
    } else {
      last = isQualified ? Last.OTHER : word(start, firstEnd);
    }
  }

  private void capitalizedName(String name, int start, Last before, boolean isQualified) {
    byte next = text[at];
    if (before == Last.NEW || before == Last.AT) {
      scopes.use(name, start, true);
    } else if (isQualified) {
      scopes.use(name, start, false);
    } else if (IN_NAME[next & 0xFF]) {
      scopes.use(name, start, !isWordAt(at, "instanceof"));
    } else if (open.peek() == Open.CONSTANTS
        || (next == '=' && text[at + 1] != '=')
        || (before == Last.TYPE && (next == ';' || next == ',' || next == ')'))) {
      scopes.declare(name, false);
    } else if (before == Last.CASE) {
      // Only a record's pattern names a type here. A bare name is a constant.
      if (next == '(' || next == '<' || next == '[') {
        scopes.use(name, start, true);
      }
    } else {
      scopes.use(name, start, false);
    }
  }

  /** Act on a lone name that has no capital, which may be a keyword. */
  private Last word(int start, int stop) {
    byte next = text[at];
    if (!IN_NAME[next & 0xFF]) {
      return next == '<' && isModifier(start, stop) ? Last.START : Last.OTHER;
    }
    if (isDescriptor && directive(string(start, stop), start)) {
      return Last.OTHER;
    }
    // Only a keyword or a primitive type can come right before another name, so few words get here.
    switch (text[start]) {
      case 'n' -> {
        return spells(start, stop, "new") ? Last.NEW : Last.OTHER;
      }
      case 'p' -> {
        if (spells(start, stop, "package")) {
          packageName = dottedName(at);
        }
        return Last.OTHER;
      }
      case 'i', 'c', 'e', 'r' -> {
        if (spells(start, stop, "import")) {
          readImport(start);
        } else if (spells(start, stop, "case")) {
          return Last.CASE;
        } else if (spells(start, stop, "class")
            || spells(start, stop, "interface")
            || isRecord(start, stop)) {
          declareType(Open.HEADER);
        } else if (spells(start, stop, "enum")) {
          declareType(Open.ENUM_HEADER);
        }
      }
      default -> {}
    }
    return isCapital(at) && PRIMITIVES.contains(string(start, stop)) ? Last.TYPE : Last.OTHER;
  }

  private boolean isModifier(int start, int stop) {
    return MODIFIERS.contains(string(start, stop));
  }

  private boolean isRecord(int start, int stop) {
    if (!spells(start, stop, "record")) {
      return false;
    }
    byte afterName = text[nextToken(nameEnd(at))];
    return afterName == '(' || afterName == '<';
  }

  private void declareType(Open header) {
    int stop = nameEnd(at);
    String name = string(at, stop);
    if (open.isEmpty()) {
      declared.add(name);
    }
    scopes.declare(name, true);
    enter(header);
    at = nextToken(stop);
    if (text[at] == '<') {
      declareTypeParameters(at + 1);
    }
  }

  /** Tell type parameters from a comparison, as in {@code size() < MAX}. */
  private boolean startsGenericMethod() {
    int first = nextToken(at);
    int after = nextToken(nameEnd(first));
    return open.peek() != Open.PARENTHESIS
        && isCapital(first)
        && (text[after] == '>' || text[after] == ',' || isWordAt(after, "extends"));
  }

  /**
   * Declare the names in a list of type parameters. Their bounds are read later, as any code is.
   */
  private void declareTypeParameters(int from) {
    int depth = 1;
    boolean expectsName = true;
    int i = nextToken(from);
    // The limit keeps a file full of unclosed brackets from taking quadratic time.
    while (depth > 0 && i < Math.min(end, from + 2000) && text[i] != ';' && text[i] != '{') {
      byte c = text[i];
      int stop = Math.max(i + 1, nameEnd(c == '@' ? i + 1 : i));
      if (IN_NAME[c & 0xFF] && expectsName) {
        scopes.declare(string(i, stop), true);
      }
      depth += c == '<' ? 1 : c == '>' ? -1 : 0;
      expectsName = (c == ',' && depth == 1) || (c == '@' && expectsName);
      i = nextToken(stop);
    }
  }

  private void readImport(int start) {
    int afterWord = nextToken(nameEnd(at));
    boolean hasWord = IN_NAME[text[afterWord] & 0xFF];
    boolean isModule = hasWord && isWordAt(at, "module");
    boolean isStatic = hasWord && isWordAt(at, "static");
    String name = dottedName(isModule || isStatic ? afterWord : at);
    if (isModule) {
      modules.add(new Reference(name, lineAt(start)));
    } else {
      references.putIfAbsent(name, lineAt(start));
      scopes.declare(name.substring(name.lastIndexOf('.') + 1), true);
    }
  }

  /** Read a directive of a module's descriptor, and tell whether this word starts one. */
  private boolean directive(String word, int start) {
    switch (word) {
      case "module" -> packageName = dottedName(at);
      case "exports" -> exports.add(dottedName(at));
      case "transitive" -> {
        boolean isStatic = isWordAt(at, "static");
        modules.add(
            new Reference(dottedName(isStatic ? nextToken(nameEnd(at)) : at), lineAt(start)));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Read the names that dots join, and a final star, without the spaces between them. */
  private String dottedName(int from) {
    StringBuilder name = new StringBuilder();
    int pieceStart = from;
    int stop = nameEnd(from);
    for (at = nextToken(stop); text[at] == '.'; at = nextToken(stop)) {
      int next = nextToken(at + 1);
      if (text[next] != '*' && !IN_NAME[text[next] & 0xFF]) {
        break;
      }
      if (next != stop + 1) {
        name.append(string(pieceStart, stop)).append('.');
        pieceStart = next;
      }
      stop = text[next] == '*' ? next + 1 : nameEnd(next);
    }
    String rest = string(pieceStart, stop);
    return name.isEmpty() ? rest : name + rest;
  }

  private boolean isCapital(int position) {
    byte c = text[position];
    return c < 0 ? JvmNames.isCapitalized(string(position, position + 4)) : c >= 'A' && c <= 'Z';
  }
}
