package dev.phaxkit.phax.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gates each Maven build, with all of its modules at once. */
final class MavenToolchain implements Toolchain {
  private static final Pattern MODULE =
      Pattern.compile("<(?:module|subproject)>\\s*([^<\\s]+?)(?:/[^/<]*\\.xml)?\\s*</");
  private static final String SKIPS_TESTS = "-D(?:skipTests|maven\\.test\\.skip)(?:=true)?";

  @Override
  public void describe(List<Project> projects, CiChecks ci, ConfigDraft draft) {
    Set<String> modules = new HashSet<>();
    for (Project project : projects) {
      MODULE
          .matcher(pom(project))
          .results()
          .forEach(
              module -> modules.add(ToolCall.resolve(project.folder().name(), module.group(1))));
    }
    projects.stream()
        .filter(project -> !modules.contains(project.folder().name()))
        .forEach(build -> describe(build, ci, draft));
  }

  private static void describe(Project build, CiChecks ci, ConfigDraft draft) {
    ProjectFolder folder = build.folder();
    String pom = pom(build);
    String maven =
        Toolchain.inFolder(Toolchain.wrapperOr("mvnw", "mvn", folder), "-f", folder) + " -B -q ";
    draft.found("Maven", build);
    draft.setup(maven + "test-compile");
    draft.output(folder.fromRoot("target"));
    // A lone goal cannot resolve a sibling module, unless the same call has compiled it.
    String compiled = maven + (MODULE.matcher(pom).find() ? "test-compile " : "");
    execution(pom, "maven-checkstyle-plugin", "<configLocation>")
        .ifPresent(
            execution ->
                draft.reportStep(
                    CheckKind.LINT,
                    KnownTool.SARIF
                        + " --file "
                        + folder.fromRoot("**/target/checkstyle.sarif")
                        + " -- "
                        + compiled
                        + "checkstyle:checkstyle"
                        + execution
                        + " -Dcheckstyle.output.format=sarif -Dcheckstyle.output.file=target/checkstyle.sarif"));
    execution(pom, "maven-pmd-plugin", "<rulesets>")
        .ifPresent(
            execution ->
                draft.reportStep(
                    CheckKind.LINT,
                    KnownTool.SARIF
                        + " --file "
                        + folder.fromRoot("**/target/pmd.sarif.json")
                        + " -- "
                        + compiled
                        + "pmd:pmd"
                        + execution
                        + " -Dformat=net.sourceforge.pmd.renderers.SarifRenderer"));
    if (pom.contains("spotless-maven-plugin")) {
      draft.logStep(CheckKind.FORMAT, maven + "spotless:check");
    }
    // A plugin's check, and Failsafe's tests, usually run in verify.
    String phase =
        pom.matches("(?s).*(?:maven-failsafe-plugin|<goal>check</goal>).*") ? "verify" : "test";
    Optional<String> options = Optional.empty();
    for (ToolCall call : ci.calls()) {
      List<String> words = List.of(call.bare().split(" ", -1));
      if (!call.runs(KnownTool.MAVEN) || !call.obstacle().isEmpty() || !isAbout(call, folder)) {
        continue;
      }
      String own =
          words.stream()
              .filter(word -> word.matches("-[DP][\\w.,=:/-]+"))
              .map(word -> " " + word)
              .collect(joining());
      boolean testsNothing = words.stream().anyMatch(word -> word.matches(SKIPS_TESTS));
      boolean verifies =
          words.stream().anyMatch(word -> word.matches("package|integration-test|verify|install"));
      if (!testsNothing && (verifies || words.contains("test"))) {
        // A second run with other profiles or properties may need what only CI has, so it is named
        // instead.
        if (!options.orElse(own).equals(own) && !own.isEmpty()) {
          continue;
        }
        options = options.or(() -> Optional.of(own));
        phase = verifies ? "verify" : phase;
      }
      List<String> goals =
          words.stream()
              .filter(
                  word ->
                      word.matches("[\\w.:-]+:(?:[\\w-]*check|enforce|analyze|validate|javadoc)"))
              .toList();
      goals.stream()
          .filter(
              goal ->
                  !goal.matches("(?:spotless|checkstyle|pmd):check")
                      || !pom.contains(goal.replace(":check", "") + "-"))
          .forEach(goal -> draft.logStep(CheckKind.LINT, compiled + goal));
      ci.gate(call);
    }
    draft.reportStep(CheckKind.TEST, KnownTool.JUNIT + " -- " + maven + phase + options.orElse(""));
  }

  private static boolean isAbout(ToolCall call, ProjectFolder folder) {
    Matcher file = Pattern.compile(" (?:-f|--file) (\\S+)").matcher(call.text());
    String target = file.find() ? file.group(1).replaceFirst("[^/]*\\.xml$", "") : "";
    return ToolCall.resolve(call.folder(), target).equals(folder.name());
  }

  private static String pom(Project project) {
    return project.folder().text("pom.xml").replaceAll("(?s)<!--.*?(?:-->|\\z)", "");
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
}
