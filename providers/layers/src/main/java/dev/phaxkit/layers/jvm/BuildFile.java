package dev.phaxkit.layers.jvm;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a module's pom or Gradle script states plainly. Roots are folders, from the tree's root.
 *
 * @param dependencies the artifact ids or Gradle project paths that it depends on
 * @param flavors the words in its block of Android product flavors, which hold their names
 */
record BuildFile(
    Optional<String> name,
    Optional<String> description,
    List<String> mainRoots,
    List<String> testRoots,
    List<String> dependencies,
    Set<String> flavors) {
  static final BuildFile NOTHING =
      new BuildFile(Optional.empty(), Optional.empty(), List.of(), List.of(), List.of(), Set.of());

  BuildFile orNamed(String other) {
    return name.isPresent()
        ? this
        : new BuildFile(
            Optional.of(other), description, mainRoots, testRoots, dependencies, flavors);
  }
}
