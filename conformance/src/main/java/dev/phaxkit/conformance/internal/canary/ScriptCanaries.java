package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Canaries in JavaScript and TypeScript. */
final class ScriptCanaries implements CanaryLanguage {
  private static final String TEST_CALL = "^\\s*(it|test)\\(";
  private static final String IS_MODULE = "^(?:import|export) ";

  @Override
  public Optional<Canary> plan(Fault fault, ProjectFiles files, String marker) {
    return switch (fault) {
      case TEST ->
          ProjectFiles.first(files.tests(), TEST_CALL, "\\.(?:only|skip|todo)\\b|@playwright")
              // A test may be a plain script, which fails by throwing.
              .or(() -> files.tests().findFirst())
              .map(test -> throwing(List.of(test.path()), ScriptCanaries::addTest, marker));
      case LOAD -> unloadable(files, marker);
      case TYPES ->
          files
              .likeliestLoaded(
                  isCode(files).and(file -> file.matches(".*\\.[cm]?tsx?")),
                  ScriptCanaries::importName)
              .stream()
              .findFirst()
              .map(
                  file ->
                      new Canary(
                          List.of(file),
                          (source, value) ->
                              append(source, "export const phaxCanary: number = " + value + ";"),
                          quoted(marker),
                          "1",
                          Pattern.quote(file.substring(file.lastIndexOf('/') + 1))
                              + ".*TS2322|TS2322.*"
                              + Pattern.quote(file)));
    };
  }

  private static Optional<Canary> unloadable(ProjectFiles files, String marker) {
    List<String> loaded = files.likeliestLoaded(isCode(files), ScriptCanaries::importName);
    if (loaded.isEmpty()) {
      return Optional.empty();
    }
    // With no test to load the code, the most that a gate can do is to compile or bundle it.
    if (files.project().tests().isEmpty()
        && files.read(loaded.get(0)).orElseThrow().has(IS_MODULE)) {
      String module = marker.replace(' ', '-');
      return Optional.of(
          new Canary(
              loaded.subList(0, 1),
              (source, value) -> append(source, "export " + value + ";"),
              "* from " + quoted("./" + module + ".js"),
              "{}",
              "(?i)(?:resolve|find).*" + module));
    }
    return Optional.of(
        throwing(loaded, (source, value) -> append(source, "JSON.parse(" + value + ");"), marker));
  }

  private static Canary throwing(
      List<String> files, BiFunction<SourceText, String, String> edit, String marker) {
    return new Canary(
        files, edit, quoted(marker), quoted("1"), marker + "\\\\?\" is not valid JSON");
  }

  private static String addTest(SourceText test, String value) {
    String statement = "JSON.parse(" + value + ");";
    return append(
        test,
        test.find(TEST_CALL)
            .map(call -> call + "(\"phax canary\", () => {\n\t" + statement + "\n});")
            .orElse(statement));
  }

  /** Beside a source folder, a script at the top of a package is one of its tools. */
  private static Predicate<String> isCode(ProjectFiles files) {
    boolean hasSourceFolder =
        files.project().sources().stream().anyMatch(file -> file.startsWith("src/"));
    return file -> file.contains("/") || !hasSourceFolder;
  }

  private static String append(SourceText source, String code) {
    boolean singleQuotes =
        source
            .find("(?:from |require\\(|^\\s*(?:it|test)\\()([\"'])")
            .or(() -> source.find("[\"']"))
            .orElse("")
            .equals("'");
    String styled = singleQuotes ? code.replace('"', '\'') : code;
    return source.append("\n" + (source.has(";\\r?$") ? styled : styled.replace(";", "")) + "\n");
  }

  private static String importName(String file) {
    return file.replaceFirst("(?:/index)?\\.\\w+$", "").replaceFirst(".*/", "");
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }
}
