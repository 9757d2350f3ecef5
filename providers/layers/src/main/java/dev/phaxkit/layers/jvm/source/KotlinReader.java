package dev.phaxkit.layers.jvm.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Find what a Kotlin file declares and refers to, from its tokens. */
final class KotlinReader {
  private static final Set<String> TYPES = Set.of("class", "interface", "object", "typealias");
  private static final Set<String> MEMBERS = Set.of("fun", "val", "var");
  private static final Set<String> MODIFIERS =
      Set.of(
          ("abstract actual annotation const data enum expect external final fun infix inline"
                  + " lateinit open operator sealed suspend tailrec value")
              .split(" ", -1));

  /** What is open around a position. */
  private enum Open {
    /** A bracket that is no scope of names. A companion's names reach the whole class around it. */
    BRACKET,
    BLOCK,
    /** A function, which lasts until the next declaration beside it, as it may have no braces. */
    FUNCTION,
    /** A class. Its constructor sees its nested types, so its body is no scope of its own. */
    TYPE,
    COMPANION
  }

  private final List<Lexeme> tokens;
  private final Set<String> declared = new HashSet<>();
  private final Set<String> nonHiding = new HashSet<>();
  private final Set<String> ownNames = new HashSet<>();
  private final Map<String, Integer> imports = new LinkedHashMap<>();
  private final Map<String, Integer> qualifiedNames = new LinkedHashMap<>();
  private final NameScopes scopes = new NameScopes();
  private final Deque<Open> open = new ArrayDeque<>();
  private final Set<String> memberNames = new HashSet<>();
  private String packageName = "";
  private int position;
  private int depth;
  private int declaredAt = -1;

  private KotlinReader(List<Lexeme> tokens) {
    this.tokens = tokens;
  }

  static JvmNames read(String file, String text) {
    SourceLexer lexer = SourceLexer.kotlin(text);
    return new KotlinReader(lexer.all()).source(file, lexer.problem());
  }

  private JvmNames source(String file, Optional<String> problem) {
    // Java reaches top-level functions through a class that is named after the file.
    String stem = JvmNames.stem(file);
    if (!stem.isEmpty()) {
      declared.add(Character.toUpperCase(stem.charAt(0)) + stem.substring(1) + "Kt");
    }
    while (position < tokens.size()) {
      step();
    }
    memberNames.removeAll(ownNames);
    // With no type in it, a chain that starts at one of the file's own names is a member access.
    qualifiedNames
        .keySet()
        .removeIf(
            name ->
                ownNames.contains(name.substring(0, name.indexOf('.')))
                    && Stream.of(name.split("\\.", -1)).noneMatch(JvmNames::isCapitalized));
    qualifiedNames.forEach(imports::putIfAbsent);
    return new JvmNames(
        packageName,
        declared,
        nonHiding,
        JvmNames.references(imports),
        scopes.free(),
        memberNames,
        List.of(),
        List.of(),
        problem.orElse(null));
  }

  private void step() {
    Lexeme token = at(position);
    if (!token.isName()) {
      depth = Math.max(0, depth + token.nesting());
      if (token.nesting() > 0) {
        openBracket(token);
      } else if (token.nesting() < 0) {
        closeBracket(token);
      }
      position++;
    } else if (followsDot()) {
      memberNames.add(token.text());
      position++;
    } else if (depth == 0 && token.is("package")) {
      position++;
      packageName = String.join(".", dottedName());
    } else if (depth == 0 && token.is("import") && at(position + 1).isName()) {
      readImport();
    } else {
      if (token.kind() == Lexeme.Kind.WORD && !isAfterColons()) {
        noteDeclaration(token.text());
      }
      Lexeme before = at(position - 1);
      boolean isType =
          before.is("<")
              || before.is("is")
              || before.is("as")
              || (before.is(":") && !isAfterColons());
      if (position == declaredAt) {
        position++;
      } else {
        noteUse(token.line(), dottedName(), isType);
      }
    }
  }

  private void openBracket(Lexeme bracket) {
    boolean isBody = open.peek() == Open.TYPE || open.peek() == Open.COMPANION;
    enter(bracket.is("{") && !isBody ? Open.BLOCK : Open.BRACKET);
  }

  private void closeBracket(Lexeme bracket) {
    leaveDeclaration();
    if (!open.isEmpty()) {
      leave();
    }
    if (bracket.is("}") && open.peek() != Open.FUNCTION) {
      leaveDeclaration();
    }
  }

  private void enter(Open what) {
    open.push(what);
    if (isScope(what)) {
      scopes.open();
    }
  }

  private void leave() {
    if (isScope(open.pop())) {
      scopes.close();
    }
  }

  private void leaveDeclaration() {
    if (!open.isEmpty() && open.peek() != Open.BRACKET && open.peek() != Open.BLOCK) {
      leave();
    }
  }

  private static boolean isScope(Open what) {
    return what != Open.BRACKET && what != Open.COMPANION;
  }

  private void own(String name, boolean isType) {
    ownNames.add(name);
    scopes.declare(name, isType);
  }

  private boolean followsDot() {
    // Two dots are a range, as in 0..Limits.MAX.
    return at(position - 1).is(".") && !at(position - 2).is(".");
  }

  private boolean isAfterColons() {
    return at(position - 1).is(":") && at(position - 2).is(":");
  }

  private void readImport() {
    int line = at(position++).line();
    List<String> names = dottedName();
    if (at(position).is(".") && at(position + 1).is("*")) {
      names.add("*");
      position += 2;
    } else if (at(position).is("as")) {
      own(at(position + 1).text(), true);
      position += 2;
    } else {
      own(names.get(names.size() - 1), true);
    }
    imports.putIfAbsent(String.join(".", names), line);
  }

  private List<String> dottedName() {
    List<String> names = new ArrayList<>(List.of(at(position++).text()));
    while (at(position).is(".") && at(position + 1).isName()) {
      names.add(at(position + 1).text());
      position += 2;
    }
    return names;
  }

  private void noteUse(int line, List<String> names, boolean isType) {
    String first = names.get(0);
    boolean isCall = at(position).is("(") || at(position).is("{");
    if (JvmNames.isCapitalized(first) || (names.size() == 1 && isCall)) {
      scopes.use(first, line, isType && !isCall);
    } else if (names.size() > 2
        || (names.size() == 2 && (isCall || JvmNames.isCapitalized(names.get(1))))) {
      qualifiedNames.putIfAbsent(String.join(".", names), line);
    }
    memberNames.addAll(names);
  }

  private void noteDeclaration(String word) {
    Lexeme next = at(position + 1);
    if (word.equals("object") && at(position - 1).is("companion")) {
      leaveDeclaration();
      if (next.isName()) {
        own(next.text(), true);
      }
      enter(Open.COMPANION);
    } else if (TYPES.contains(word) && next.isName()) {
      leaveDeclaration();
      declare(position + 1, declared, true);
      enter(Open.TYPE);
    } else if (MEMBERS.contains(word) && !next.is("interface")) {
      leaveDeclaration();
      declareMember();
      if (word.equals("fun")) {
        enter(Open.FUNCTION);
      }
    } else if (word.equals("JvmName") && isFileAnnotation() && at(position + 2).isString()) {
      declared.add(at(position + 2).text());
    } else if (next.is(":") && !at(position + 2).is(":") && !JvmNames.isCapitalized(word)) {
      // A parameter.
      own(word, false);
    }
  }

  // Only a file's own annotations come before its package.
  private boolean isFileAnnotation() {
    return packageName.isEmpty();
  }

  /** Find the name in, for example, {@code fun <T> List<T>?.second(}. */
  private void declareMember() {
    int angles = 0;
    // The limit keeps a file full of unclosed brackets from taking quadratic time.
    for (int i = position + 1; i < Math.min(tokens.size(), position + 200); i++) {
      Lexeme token = at(i);
      Lexeme next = at(i + 1);
      if (token.is("<") || token.is("(")) {
        angles++;
      } else if (token.is(")") || (token.is(">") && !at(i - 1).is("-"))) {
        angles--;
      } else if (angles == 0 && token.isName()) {
        if (!next.is(".") && !next.is("<") && !next.is("?")) {
          boolean hidesNoType = at(i - 1).is(".") || JvmNames.isCapitalized(token.text());
          declare(i, hidesNoType ? nonHiding : declared, false);
          return;
        }
      } else if (angles == 0 && !token.is(".") && !token.is("?")) {
        return;
      }
    }
  }

  private void declare(int index, Set<String> topLevel, boolean isType) {
    String name = at(index).text();
    own(name, isType);
    declaredAt = index;
    int before = position - 1;
    while (before > position - MODIFIERS.size() && MODIFIERS.contains(at(before).text())) {
      before--;
    }
    if (depth == 0 && !at(before).is("private")) {
      topLevel.add(name);
    }
  }

  private Lexeme at(int index) {
    return Lexeme.at(tokens, index);
  }
}
