package dev.phaxkit.layers.layout;

import java.util.List;
import java.util.Optional;

/** What a module's pom or Gradle script states plainly. Roots are folders, from the tree's root. */
record BuildFile(
    Optional<String> name,
    Optional<String> description,
    List<String> mainRoots,
    List<String> testRoots) {}
