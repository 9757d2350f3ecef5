package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.core.Version;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A provider that is a Maven project, with a class for each hook. */
final class JavaStarter {
  /** The folder in the project that gets a copy of the kit's libraries. */
  static final String LIBRARIES = "kit-repository";

  private static final String SOURCES = "src/main/java/provider/";
  private static final String MAIN = SOURCES + "Main.java";
  private static final String SERVE = ".serve(args)";
  private static final String SHARED_CHECK = "ConflictMarkers";

  private final Hook hook;
  private final HookSpec spec;
  private final String className;
  private final Map<String, byte[]> created = new TreeMap<>();

  private JavaStarter(Hook hook, HookSpec spec) {
    this.hook = hook;
    this.spec = spec;
    this.className =
        Stream.of(spec.id().split("-", -1))
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(joining("", "", "Hook"));
  }

  /** Return the setup command that builds a project, given its folder's path from the root. */
  static String buildCommand(Path folder) {
    return "mvn --batch-mode --quiet --file="
        + folder.resolve("pom.xml")
        + " package -Dmaven.test.skip";
  }

  /** Start a project in a folder, or add the hook to the one that an earlier init wrote there. */
  static Scaffold of(Hook hook, HookSpec spec, Path folder) throws IOException {
    JavaStarter starter = new JavaStarter(hook, spec);
    starter.addHook(folder);
    Map<String, String> edited = Map.of();
    if (Files.isRegularFile(folder.resolve(MAIN)) && Files.isRegularFile(folder.resolve("run"))) {
      edited = starter.editMain(folder.resolve(MAIN));
    } else {
      starter.addProject();
    }
    return new Scaffold(starter.created, edited, List.of(), "run", List.of(spec.id()));
  }

  private void addHook(Path folder) {
    String source = HookResources.text(spec, "starter.java.txt");
    add(SOURCES + className + ".java", source);
    add("requests/" + spec.id() + ".json", SampleRequests.of(spec));
    addTemplate("src/test/java/provider/" + className + "Test.java", "ConformanceTest.java.txt");
    String check = SOURCES + SHARED_CHECK + ".java";
    if (source.contains(SHARED_CHECK) && !Files.exists(folder.resolve(check))) {
      addTemplate(check, SHARED_CHECK + ".java.txt");
    }
  }

  private void addProject() throws IOException {
    addTemplate(".gitignore", "gitignore");
    addTemplate("archive", "archive");
    addTemplate("pom.xml", "pom.xml.txt");
    addTemplate("run", "run");
    addTemplate(MAIN, "Main.java.txt");
    addLibraries();
  }

  private Map<String, String> editMain(Path file) throws IOException {
    String main = Files.readString(file);
    if (main.contains(className + ".PROVIDER")) {
      return Map.of();
    }
    if (!main.contains(SERVE) || main.indexOf(SERVE) != main.lastIndexOf(SERVE)) {
      throw new CannotTestException(
          "init adds a hook where Main.java calls %s, and %s does not call it exactly once: choose another folder"
              .formatted(SERVE, file));
    }
    return Map.of(MAIN, main.replace(SERVE, ".and(" + className + ".PROVIDER)" + SERVE));
  }

  // With its own copy, the project builds on a machine where the kit is not installed.
  private void addLibraries() throws IOException {
    String home = System.getProperty("phax.home");
    if (home == null || !Files.isDirectory(Path.of(home, "repository"))) {
      throw new CannotTestException(
          "cannot find the kit's Java libraries: run the phax-conformance that bin/build or bin/install made");
    }
    Path repository = Path.of(home, "repository").toRealPath();
    List<String> endings =
        List.of(
            Version.number() + ".pom",
            Version.number() + ".jar",
            Version.number() + "-sources.jar");
    try (Stream<Path> files = Files.walk(repository)) {
      for (Path file : files.toList()) {
        if (endings.stream().anyMatch(file.toString()::endsWith)) {
          created.put(LIBRARIES + "/" + repository.relativize(file), Files.readAllBytes(file));
        }
      }
    }
  }

  private void addTemplate(String path, String template) {
    add(path, Scaffold.template(Language.JAVA, template));
  }

  private void add(String path, String text) {
    created.put(
        path,
        text.replace("@JAR@", "target/provider.jar")
            .replace("@MAIN@", "provider.Main")
            .replace("@CLASS@", className)
            .replace("@HOOK@", spec.id())
            .replace("@CONSTANT@", hook.name())
            .replace("@VERSION@", Version.number())
            .getBytes(UTF_8));
  }
}
