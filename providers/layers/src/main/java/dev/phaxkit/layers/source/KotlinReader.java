package dev.phaxkit.layers.source;

import java.util.ArrayList;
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

  private final List<Lexeme> tokens;
  private final Set<String> declared = new HashSet<>();
  private final Set<String> extensions = new HashSet<>();
  private final Set<String> ownNames = new HashSet<>();
  private final Map<String, Integer> imports = new LinkedHashMap<>();
  private final Map<String, Integer> qualifiedNames = new LinkedHashMap<>();
  private final Map<String, Integer> simpleNames = new LinkedHashMap<>();
  private final Set<String> memberNames = new HashSet<>();
  private String packageName = "";
  private int position;
  private int depth;

  private KotlinReader(List<Lexeme> tokens) {
    this.tokens = tokens;
  }

  static Source read(String file, String text) {
    SourceLexer lexer = SourceLexer.kotlin(text);
    return new KotlinReader(lexer.all()).source(file, lexer.problem());
  }

  private Source source(String file, Optional<String> problem) {
    // Java reaches top-level functions through a class that is named after the file.
    String stem = Source.stem(file);
    if (!stem.isEmpty()) {
      declared.add(Character.toUpperCase(stem.charAt(0)) + stem.substring(1) + "Kt");
    }
    while (position < tokens.size()) {
      step();
    }
    simpleNames.keySet().removeAll(ownNames);
    memberNames.removeAll(ownNames);
    // With no type in it, a chain that starts at one of the file's own names is a member access.
    qualifiedNames
        .keySet()
        .removeIf(
            name ->
                ownNames.contains(name.substring(0, name.indexOf('.')))
                    && Stream.of(name.split("\\.", -1)).noneMatch(Source::isCapitalized));
    qualifiedNames.forEach(imports::putIfAbsent);
    return new Source(
        file,
        packageName,
        declared,
        extensions,
        Source.references(imports),
        Source.references(simpleNames),
        memberNames,
        problem.map(where -> "it did not parse in full (" + where + ")"));
  }

  private void step() {
    Lexeme token = at(position);
    if (!token.isName()) {
      depth = Math.max(0, depth + token.nesting());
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
      noteUse(token.line(), dottedName());
    }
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
      ownNames.add(at(position + 1).text());
      position += 2;
    } else {
      ownNames.add(names.get(names.size() - 1));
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

  private void noteUse(int line, List<String> names) {
    String first = names.get(0);
    boolean isCall = at(position).is("(") || at(position).is("{");
    if (Source.isCapitalized(first) || (names.size() == 1 && isCall)) {
      simpleNames.putIfAbsent(first, line);
    } else if (names.size() > 2
        || (names.size() == 2 && (isCall || Source.isCapitalized(names.get(1))))) {
      qualifiedNames.putIfAbsent(String.join(".", names), line);
    }
    memberNames.addAll(names);
  }

  private void noteDeclaration(String word) {
    Lexeme next = at(position + 1);
    if (TYPES.contains(word) && next.isName()) {
      declare(next.text(), declared);
    } else if (MEMBERS.contains(word) && !next.is("interface")) {
      declareMember();
    } else if (word.equals("JvmName") && isFileAnnotation() && at(position + 2).isString()) {
      declared.add(at(position + 2).text());
    } else if (next.is(":") && !at(position + 2).is(":") && !Source.isCapitalized(word)) {
      // A parameter.
      ownNames.add(word);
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
          declare(token.text(), at(i - 1).is(".") ? extensions : declared);
          return;
        }
      } else if (angles == 0 && !token.is(".") && !token.is("?")) {
        return;
      }
    }
  }

  private void declare(String name, Set<String> topLevel) {
    ownNames.add(name);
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
