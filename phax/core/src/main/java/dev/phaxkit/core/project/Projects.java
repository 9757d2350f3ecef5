package dev.phaxkit.core.project;

import dev.phaxkit.core.tree.Workspace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The projects of a working tree, at any depth.
 *
 * @param all in the order of their folders, so a workspace comes before its members
 * @param leftOut the manifests of examples, fixtures and other people's code
 */
public record Projects(ProjectFolder root, List<Project> all, List<String> leftOut) {
  private static final Pattern NOT_THE_PRODUCT =
      Pattern.compile(
          "(?:^|/)(?:\\.[^/]*|node_modules|vendor|third[_-]party|testdata|_*fixtures?_*|_*tests?_*|src/it"
              + "|resources|docs?|_?examples?|samples?|templates?|playgrounds?|fuzz|buildSrc)/");
  private static final String LOOSE_PYTHON_TESTS = "(?:tests?/)?(?:test_[^/]*|conftest)\\.py";

  public static Projects in(Workspace workspace) {
    ProjectFolder root = ProjectFolder.root(workspace);
    List<Project> all = new ArrayList<>();
    List<String> leftOut = new ArrayList<>();
    for (Ecosystem ecosystem : Ecosystem.values()) {
      Map<String, String> manifests = manifestsByFolder(root, ecosystem);
      manifests.forEach(
          (name, manifest) -> {
            ProjectFolder folder = root.inner(name);
            if (NOT_THE_PRODUCT.matcher(name + "/").find()) {
              leftOut.add(folder.fromRoot(manifest));
            } else {
              all.add(
                  new Project(ecosystem, folder, manifest, ownFiles(folder, manifests.keySet())));
            }
          });
    }
    List<Project> used =
        all.stream()
            .filter(project -> !isSecondBuild(project))
            .sorted(Comparator.comparing(project -> project.folder().name()))
            .toList();
    return new Projects(root, used, leftOut);
  }

  public List<Project> of(Ecosystem ecosystem) {
    return all.stream().filter(project -> project.ecosystem() == ecosystem).toList();
  }

  private static Map<String, String> manifestsByFolder(ProjectFolder root, Ecosystem ecosystem) {
    Map<String, String> found = foldersWith(root, ecosystem.manifests());
    foldersWith(root, ecosystem.hints())
        .forEach(
            (name, hint) -> {
              if (ownerOf(name, found.keySet()).isEmpty()
                  && !NOT_THE_PRODUCT.matcher(name + "/").find()) {
                found.put(name, hint);
              }
            });
    if (ecosystem == Ecosystem.PYTHON) {
      root.matching(LOOSE_PYTHON_TESTS).ifPresent(test -> found.putIfAbsent("", test));
    }
    return found;
  }

  /** Map each folder that has any of some files to the first of them that it has. */
  private static Map<String, String> foldersWith(ProjectFolder root, List<String> names) {
    Map<String, String> found = new TreeMap<>();
    for (String file : root.files()) {
      String name = file.substring(file.lastIndexOf('/') + 1);
      if (names.contains(name) && root.has(file)) {
        found.merge(
            ProjectFolder.parentOf(file),
            name,
            (a, b) -> names.indexOf(a) < names.indexOf(b) ? a : b);
      }
    }
    return found;
  }

  private static List<String> ownFiles(ProjectFolder folder, Set<String> projectFolders) {
    return folder.files().stream()
        .filter(
            file ->
                ownerOf(ProjectFolder.parentOf(folder.fromRoot(file)), projectFolders)
                    .orElseThrow()
                    .equals(folder.name()))
        .toList();
  }

  private static Optional<String> ownerOf(String folder, Set<String> projectFolders) {
    String candidate = folder;
    while (!candidate.isEmpty() && !projectFolders.contains(candidate)) {
      candidate = ProjectFolder.parentOf(candidate);
    }
    return Optional.of(candidate).filter(projectFolders::contains);
  }

  /**
   * Where a folder has both a Maven and a Gradle build, a wrapper shows which one the team uses.
   */
  private static boolean isSecondBuild(Project project) {
    ProjectFolder folder = project.folder();
    boolean prefersGradle = folder.has("gradlew") && !folder.has("mvnw");
    return switch (project.ecosystem()) {
      case MAVEN -> prefersGradle && Ecosystem.GRADLE.manifests().stream().anyMatch(folder::has);
      case GRADLE -> !prefersGradle && folder.has("pom.xml");
      default -> false;
    };
  }
}
