package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.Lexeme;
import dev.phaxkit.layers.jvm.source.SourceLexer;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Read the source folders and the description that a Gradle build script gives as plain strings.
 */
final class GradleScript {
  private static final Set<String> SOURCE_DIRS = Set.of("srcDir", "srcDirs", "setSrcDirs");
  private static final int MAX_CONTEXT = 40;

  private GradleScript() {}

  /** Tell whether a file is a build script, which some builds name after its folder. */
  static boolean isBuildScript(String file) {
    if (!file.endsWith(".gradle") && !file.endsWith(".gradle.kts")) {
      return false;
    }
    String name = Tree.name(file);
    String stem = name.substring(0, name.lastIndexOf(".gradle"));
    return stem.equals("build") || stem.equals(Tree.name(Tree.parent(file)));
  }

  static BuildFile read(Tree tree, String file) {
    List<Lexeme> tokens = SourceLexer.script(file, tree.text(file));
    Optional<String> description = Optional.empty();
    List<String> mainRoots = new ArrayList<>();
    List<String> testRoots = new ArrayList<>();
    List<String> dependencies = new ArrayList<>();
    Set<String> flavors = new HashSet<>();
    Deque<Integer> openBlocks = new ArrayDeque<>();
    int i = 0;
    while (i < tokens.size()) {
      Lexeme token = tokens.get(i);
      int next = i + 1;
      if (token.is("{")) {
        openBlocks.push(i);
      } else if (token.is("}")) {
        openBlocks.poll();
      } else if (token.is("description") && openBlocks.isEmpty()) {
        next = statementEnd(tokens, i);
        description =
            strings(tokens.subList(i, next)).stream()
                .filter(text -> !text.contains("$"))
                .findFirst()
                .flatMap(Words::firstSentence);
      } else if (token.is("productFlavors")) {
        tokens.subList(i, statementEnd(tokens, i)).forEach(word -> flavors.add(word.text()));
      } else if (token.is("project") || token.is("projects")) {
        dependency(tokens, i).ifPresent(dependencies::add);
      } else if (token.isName() && SOURCE_DIRS.contains(token.text())) {
        next = statementEnd(tokens, i);
        List<String> context = wordsBefore(tokens, i);
        openBlocks.stream()
            .limit(MAX_CONTEXT)
            .forEach(at -> context.addAll(wordsBefore(tokens, at)));
        if (!context.contains("resources")) {
          List<String> roots =
              context.stream().anyMatch(RootKind::isTestSet) ? testRoots : mainRoots;
          strings(tokens.subList(i, next))
              .forEach(path -> resolve(file, path).ifPresent(roots::add));
        }
      }
      i = next;
    }
    return new BuildFile(
        Optional.empty(), description, mainRoots, testRoots, dependencies, flavors);
  }

  /** Read {@code project(":a:b")} or {@code projects.a.b}, unless only tests depend on it. */
  private static Optional<String> dependency(List<Lexeme> tokens, int start) {
    if (wordsBefore(tokens, start).stream()
        .anyMatch(word -> word.toLowerCase(Locale.ROOT).contains("test"))) {
      return Optional.empty();
    }
    if (Lexeme.at(tokens, start + 1).is("(")) {
      // The path may be a named argument.
      return IntStream.of(start + 2, start + 4)
          .mapToObj(i -> Lexeme.at(tokens, i))
          .filter(Lexeme::isString)
          .map(Lexeme::text)
          .findFirst();
    }
    StringBuilder path = new StringBuilder();
    for (int i = start + 1;
        tokens.get(start).is("projects") && Lexeme.at(tokens, i).is(".");
        i += 2) {
      path.append(':').append(Lexeme.at(tokens, i + 1).text());
    }
    return path.isEmpty() ? Optional.empty() : Optional.of(path.toString());
  }

  private static Optional<String> resolve(String file, String path) {
    String fromRoot = path.replaceFirst("^\\$\\{?(?:rootDir|rootProject\\.projectDir)}?", ".");
    return fromRoot.equals(path)
        ? Builds.resolve(
            Tree.parent(file), path.replaceFirst("^\\$\\{?(?:project\\.)?projectDir}?", "."))
        : Builds.resolve("", fromRoot);
  }

  /** Return the names and strings that lead up to a token on its line, as in {@code main.java}. */
  private static List<String> wordsBefore(List<Lexeme> tokens, int position) {
    List<String> words = new ArrayList<>();
    int line = tokens.get(position).line();
    for (int i = position - 1; i >= Math.max(0, position - MAX_CONTEXT); i--) {
      Lexeme token = tokens.get(i);
      if (token.line() != line || token.is("{") || token.is("}") || token.is(";")) {
        break;
      }
      // Before a dot, "it" is a closure's parameter, unless it is a member of sourceSets.
      if (!token.is("it") || !tokens.get(i + 1).is(".") || Lexeme.at(tokens, i - 1).is(".")) {
        words.add(token.text());
      }
    }
    return words;
  }

  /** Return the position after the statement that a token is in. */
  static int statementEnd(List<Lexeme> tokens, int start) {
    int depth = 0;
    int i = start + 1;
    for (; i < tokens.size(); i++) {
      Lexeme previous = tokens.get(i - 1);
      Lexeme token = tokens.get(i);
      boolean goesOn =
          token.line() == previous.line()
              || previous.is(",")
              || previous.is("=")
              || previous.is("\\")
              || token.is(",");
      if (depth == 0 && (!goesOn || token.is(";") || token.nesting() < 0)) {
        break;
      }
      depth += token.nesting();
    }
    return i;
  }

  /** Return the strings among some tokens, without those that are joined to something by a plus. */
  static List<String> strings(List<Lexeme> tokens) {
    return IntStream.range(0, tokens.size())
        .filter(i -> tokens.get(i).isString())
        .filter(i -> !Lexeme.at(tokens, i - 1).is("+") && !Lexeme.at(tokens, i + 1).is("+"))
        .mapToObj(i -> tokens.get(i).text())
        .toList();
  }
}
