package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Gates each Gradle build, with all of its projects at once. */
final class GradleToolchain implements Toolchain {
  private static final String[] SETTINGS = {"settings.gradle.kts", "settings.gradle"};

  @Override
  public void describe(List<Project> projects, CiChecks ci, ConfigDraft draft) {
    List<Project> builds = new ArrayList<>();
    for (Project project : projects) {
      ProjectFolder folder = project.folder();
      boolean isInABuild =
          builds.stream().anyMatch(build -> build.folder().contains(folder.name()));
      // Build logic has its own settings, but the build around it runs it.
      if (!isInABuild
          || (folder.first(SETTINGS).isPresent()
              && !folder.name().matches("(.*/)?(build-logic|gradle)(/.*)?"))) {
        builds.add(project);
        describe(project, ci, draft);
      }
    }
  }

  private static void describe(Project build, CiChecks ci, ConfigDraft draft) {
    ProjectFolder folder = build.folder();
    String gradle =
        Toolchain.inFolder(Toolchain.wrapperOr("gradlew", "gradle", folder), "-p", folder)
            + " --console=plain ";
    boolean mayLackTestClasses =
        folder.matching("(?:.*/)?src/(?:commonMain/.*|main/AndroidManifest\\.xml)").isPresent();
    draft.found("Gradle", build);
    draft.setup(gradle + (mayLackTestClasses ? "-q dependencies" : "testClasses"));
    draft.output(folder.fromRoot("build"));
    draft.output(folder.fromRoot(".gradle"));
    // check runs the tests, and the task of every linter and formatter that the build applies.
    Set<String> tasks = new LinkedHashSet<>(List.of("check"));
    for (ToolCall call : ci.calls()) {
      if (call.runs(KnownTool.GRADLE)
          && call.obstacle().isEmpty()
          && call.folder().equals(folder.name())) {
        Stream.of(call.bare().replaceAll(" (?:-x|--exclude-task|--tests) \\S+", "").split(" ", -1))
            .filter(
                word ->
                    word.matches("build|assemble|javadoc|detekt|lint|(?!connected)[a-z]\\w*Check"))
            .forEach(tasks::add);
        if (!call.bare().matches(".* [\\w:]*(?:[a-z]Test|connectedCheck)(?: .*)?")) {
          ci.gate(call);
        }
      }
    }
    // A log step: a test task that is up to date writes no new XML for phax-junit to read.
    draft.logStep(CheckKind.TEST, gradle + String.join(" ", tasks));
  }
}
