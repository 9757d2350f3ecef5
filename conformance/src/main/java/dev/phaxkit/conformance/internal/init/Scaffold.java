package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.phax.facade.Phax;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The files of a new provider, and how phax starts it.
 *
 * @param files each file's text by its path in the provider's folder
 * @param interpreter what runs the entry file, or nothing if it runs by itself
 */
record Scaffold(
    Map<String, String> files, List<String> interpreter, String entry, List<String> arguments) {
  private static final String TEMPLATES = "/dev/phaxkit/conformance/init/";

  static Scaffold of(Hook hook, Language language) {
    return switch (language) {
      case JAVA -> maven(hook);
      case SH -> script(language, "sh", hook + ".sh", Map.of("json.sh", template("sh/json.sh")));
      case NODE -> script(language, "node", hook + ".mjs", Map.of());
      case PYTHON -> script(language, "python3", hook + ".py", Map.of());
    };
  }

  /** Return the command for phax.json, given the folder's path from the working tree's root. */
  String command(Path folder) {
    String program = folder.resolve(entry).toString();
    List<String> words = new ArrayList<>(interpreter);
    // Without this, a bare name is looked up on the PATH and a leading dash is an option.
    words.add(program.contains("/") && !program.startsWith("-") ? program : "./" + program);
    words.addAll(arguments);
    return String.join(" ", words);
  }

  private static Scaffold script(
      Language language, String interpreter, String name, Map<String, String> helpers) {
    Map<String, String> files = new TreeMap<>(helpers);
    files.put(
        name,
        template(language + "/" + name).replace("@PRELUDE@", template(language + "/prelude")));
    return new Scaffold(files, List.of(interpreter), name, List.of());
  }

  private static Scaffold maven(Hook hook) {
    Map<String, String> files = new TreeMap<>();
    files.put(".gitignore", "gitignore");
    files.put("archive", "archive");
    files.put("pom.xml", "pom.xml.txt");
    files.put("run", "run");
    files.put("src/main/java/provider/Main.java", hook + ".java.txt");
    files.put("src/test/java/provider/ConformanceTest.java", "ConformanceTest.java.txt");
    if (ConfigEntry.isGateStep(hook)) {
      files.put("src/main/java/provider/Conflicts.java", "Conflicts.java.txt");
    }
    files.replaceAll(
        (path, name) ->
            template("java/" + name)
                .replace("@JAR@", "target/provider.jar")
                .replace("@MAIN@", "provider.Main")
                .replace("@HOOK@", hook.toString())
                .replace("@CONSTANT@", hook.name())
                .replace("@VERSION@", Phax.version())
                .replace("@REPOSITORY@", repository().replace("&", "&amp;")));
    return new Scaffold(files, List.of(), "run", List.of(hook.toString()));
  }

  private static String repository() {
    String home = System.getProperty("phax.home");
    if (home == null || !Files.isDirectory(Path.of(home, "repository"))) {
      throw new CannotTestException(
          "cannot find the kit's Maven repository: run the phax-conformance of a whole build");
    }
    try {
      return Path.of(home, "repository").toRealPath().toUri().toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String template(String name) {
    return Resources.text(TEMPLATES + name);
  }
}
