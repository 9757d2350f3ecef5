package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.source.Lexeme;
import dev.phaxkit.layers.jvm.source.SourceLexer;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a Gradle settings script states with plain strings. It is never run, so a project whose name
 * it computes is missing here.
 *
 * @param projects each project's path, such as {@code :libs:core}, by its folder
 */
record GradleSettings(Optional<String> rootName, Map<String, String> projects) {
  static boolean isSettings(String file) {
    return List.of("settings.gradle", "settings.gradle.kts").contains(Tree.name(file));
  }

  static GradleSettings read(Tree tree, String file) {
    List<Lexeme> tokens = SourceLexer.script(file, tree.text(file));
    Optional<String> rootName = Optional.empty();
    Map<String, String> folders = new LinkedHashMap<>();
    int i = 0;
    while (i < tokens.size()) {
      int next = i + 1;
      if (tokens.get(i).is("include")) {
        next = GradleScript.statementEnd(tokens, i);
        GradleScript.strings(tokens.subList(i, next)).forEach(path -> include(path, folders));
      } else if (tokens.get(i).is("projectDir")
          && Lexeme.at(tokens, i + 1).is("=")
          && Lexeme.at(tokens, i - 3).isString()) {
        // project(":core").projectDir = file("libs/core")
        next = GradleScript.statementEnd(tokens, i);
        List<String> names = GradleScript.strings(tokens.subList(i, next));
        folders.put(absolute(tokens.get(i - 3).text()), String.join("/", names));
      } else if (tokens.get(i).is("rootProject")
          && Lexeme.at(tokens, i + 2).is("name")
          && Lexeme.at(tokens, i + 4).isString()) {
        rootName = Optional.of(Words.line(tokens.get(i + 4).text()));
      }
      i = next;
    }
    Map<String, String> projects = new HashMap<>();
    folders.forEach(
        (path, folder) ->
            Builds.resolve(
                    Tree.parent(file),
                    folder.replaceFirst(
                        "^\\$\\{?(?:rootDir|settingsDir|rootProject\\.projectDir)}?", "."))
                .ifPresent(resolved -> projects.put(resolved, path)));
    return new GradleSettings(rootName.filter(name -> !name.contains("$")), projects);
  }

  // Including :a:b makes :a a project too.
  private static void include(String project, Map<String, String> folders) {
    for (String path = absolute(project);
        !path.isEmpty();
        path = path.substring(0, path.lastIndexOf(':'))) {
      folders.putIfAbsent(path, path.substring(1).replace(':', '/'));
    }
  }

  private static String absolute(String project) {
    return project.startsWith(":") ? project : ":" + project;
  }
}
