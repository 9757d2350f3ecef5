package dev.phaxkit.conformance.internal.canary;

import dev.phaxkit.core.project.Ecosystem;
import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.Projects;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;

/** One fault in one project, which is one case. */
record Target(Project project, Fault fault) {
  /** List the faults that each project can have. */
  static List<Target> in(Projects projects) {
    List<Target> targets = new ArrayList<>();
    for (Project project : projects.all()) {
      List<Project> family = projects.of(project.ecosystem());
      List<String> sources = project.sources();
      // The loose scripts at the top of a workspace are its tools.
      boolean hasMembers =
          family.stream()
              .anyMatch(
                  other ->
                      !other.equals(project) && project.folder().contains(other.folder().name()));
      boolean hasTests =
          !project.tests().isEmpty()
              || (project.ecosystem() == Ecosystem.CARGO && !sources.isEmpty());
      boolean hasCode =
          !sources.isEmpty()
              && (hasTests || !hasMembers || sources.stream().anyMatch(file -> file.contains("/")));
      boolean hasTypeChecker =
          sources.stream().anyMatch(file -> file.matches(".*\\.(?:[cm]?tsx?|py)"))
              && family.stream()
                  .anyMatch(
                      other ->
                          other.folder().contains(project.folder().name())
                              && !other.typeCheckers().isEmpty());
      if (hasTests) {
        targets.add(new Target(project, Fault.TEST));
      }
      if (hasCode) {
        targets.add(new Target(project, Fault.LOAD));
      }
      if (hasCode && hasTypeChecker) {
        targets.add(new Target(project, Fault.TYPES));
      }
    }
    return targets;
  }

  /** Return the path of its project's manifest. One folder may hold projects of several kinds. */
  String projectName() {
    return project.folder().fromRoot(project.manifest());
  }

  String id() {
    return "canary/" + projectName() + "/" + Json.word(fault);
  }

  /**
   * Return words for its code to hold, by which its failure is told from what an earlier canary
   * left in a build.
   */
  String marker() {
    return "phax canary " + Math.floorMod(id().hashCode(), 10_000);
  }
}
