package dev.phaxkit.phax.init;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognise a Maven or Gradle build, and Java or Kotlin code however it is built. */
final class JvmProject {
  static final String RULES_FILE = "phax-layers.json";

  // With no part named, the only rule is that a change adds no cycle.
  private static final String FIRST_RULES =
      "{\n  \"version\": 1,\n  \"tolerate\": \"existing\",\n  \"parts\": {}\n}\n";
  private static final Pattern MAIN_ROOT = Pattern.compile("src/\\w*[mM]ain/(?:java|kotlin)/");
  private static final Pattern NOT_PRODUCTION =
      Pattern.compile(
          "(?i)(?:^|/)(?:\\.[^/]*|[^/]*test[^/]*|resources|generated[^/]*|target|build|buildSrc|out"
              + "|node_modules|fixtures|docs?|examples?|samples?|jmh|it/java)/");

  private JvmProject() {}

  /** Add phax-layers, if there is production code for it to read. */
  static void detectSources(ProjectFolder root, ConfigDraft draft) {
    Optional<String> source = root.files().stream().filter(JvmProject::isProduction).findFirst();
    if (source.isPresent()) {
      draft.found("JVM code, for phax-layers", source.get());
      for (HookSpec hook : List.of(Hooks.ARCHITECTURE, Hooks.ORIENT, Hooks.BRIEF)) {
        draft.hook(hook, "phax-layers " + hook.id());
      }
      draft.reportStep("phax-layers gate-report", "structural");
      draft.file(RULES_FILE, FIRST_RULES);
    }
  }

  private static boolean isProduction(String file) {
    if ((!file.endsWith(".java") && !file.endsWith(".kt")) || file.endsWith("-info.java")) {
      return false;
    }
    Matcher root = MAIN_ROOT.matcher(file);
    return !NOT_PRODUCTION.matcher(root.find() ? file.substring(0, root.start()) : file).find();
  }

  static void detectBuild(ProjectFolder folder, ConfigDraft draft) {
    Optional<String> gradle =
        folder.first("settings.gradle.kts", "settings.gradle", "build.gradle.kts", "build.gradle");
    // Where there are both, a wrapper shows which one the team uses.
    boolean prefersGradle = gradle.isPresent() && folder.has("gradlew") && !folder.has("mvnw");
    if (folder.has("pom.xml") && !prefersGradle) {
      addMaven(folder, draft);
    } else {
      gradle.ifPresent(file -> addGradle(folder, file, draft));
    }
  }

  private static void addMaven(ProjectFolder folder, ConfigDraft draft) {
    String maven = folder.command(folder.wrapperOr("mvnw", "mvn"), "-f") + " -B -q ";
    draft.found("Maven", folder.fromRoot("pom.xml"));
    draft.setup(maven + "test-compile");
    draft.tests(maven + "test");
    draft.output(folder.fromRoot("target"));
    String pom = folder.text("pom.xml").replaceAll("(?s)<!--.*?(?:-->|\\z)", "");
    execution(pom, "maven-checkstyle-plugin", "<configLocation>")
        .ifPresent(
            execution -> {
              draft.found("Checkstyle", folder.fromRoot("pom.xml"));
              draft.linter(
                  "--file **/target/checkstyle.sarif -- "
                      + maven
                      + "checkstyle:checkstyle"
                      + execution
                      + " -Dcheckstyle.output.format=sarif -Dcheckstyle.output.file=target/checkstyle.sarif");
            });
    execution(pom, "maven-pmd-plugin", "<rulesets>")
        .ifPresent(
            execution -> {
              draft.found("PMD", folder.fromRoot("pom.xml"));
              draft.linter(
                  "--file **/target/pmd.sarif.json -- "
                      + maven
                      + "pmd:pmd"
                      + execution
                      + " -Dformat=net.sourceforge.pmd.renderers.SarifRenderer");
            });
  }

  /**
   * Find a plugin in a pom, and return what to put after its goal. That is empty, or {@code @ID} if
   * an execution holds its rules: a goal on the command line would not otherwise see them.
   */
  private static Optional<String> execution(String pom, String plugin, String rulesTag) {
    List<String> declarations =
        Stream.of(pom.split("</plugin>", -1))
            .filter(block -> block.contains(plugin + "</artifactId>"))
            .toList();
    for (String declaration : declarations) {
      String[] executions = declaration.split("<execution>", -1);
      for (int i = 1; i < executions.length; i++) {
        String execution = executions[i].split("</execution>", 2)[0];
        if (execution.contains(rulesTag)) {
          Matcher id = Pattern.compile("<id>\\s*([\\w.-]+)\\s*</id>").matcher(execution);
          return Optional.of("@" + (id.find() ? id.group(1) : "default"));
        }
      }
    }
    return declarations.isEmpty() ? Optional.empty() : Optional.of("");
  }

  private static void addGradle(ProjectFolder folder, String evidence, ConfigDraft draft) {
    String gradle =
        folder.command(folder.wrapperOr("gradlew", "gradle"), "-p") + " --console=plain ";
    boolean multiplatform = folder.matching("(?:.*/)?src/commonMain/.*").isPresent();
    boolean android = folder.matching("(?:.*/)?src/main/AndroidManifest\\.xml").isPresent();
    draft.found("Gradle", folder.fromRoot(evidence));
    // Those two kinds of build may have no testClasses task.
    draft.setup(gradle + (multiplatform || android ? "-q dependencies" : "testClasses"));
    draft.tests(gradle + (multiplatform ? "allTests" : "test"));
    draft.output(folder.fromRoot("build"));
    draft.output(folder.fromRoot(".gradle"));
    String script = folder.text("build.gradle") + folder.text("build.gradle.kts");
    Matcher linter = Pattern.compile("\\b(?:checkstyle|pmd|detekt|spotbugs)\\b").matcher(script);
    if (linter.find()) {
      draft.warn(
          "The Gradle build uses "
              + linter.group()
              + ", which has no step. Have its task write SARIF, and give that file to phax-sarif --file.");
    }
  }
}
