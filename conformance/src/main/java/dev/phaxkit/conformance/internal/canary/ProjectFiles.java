package dev.phaxkit.conformance.internal.canary;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.project.Project;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project's sources and tests, as they are in the worktree. A file behind a link out of it is
 * never offered.
 */
final class ProjectFiles {
  private static final int MOST_READ = 300;

  /**
   * Tests may load only some modules, so a fault that needs loading goes into the few likeliest.
   */
  private static final int MOST_PLANTED = 3;

  private static final Pattern RUNS_APART =
      Pattern.compile("(?i)e2e|integration|acceptance|browser|smoke|slow|bench|perf|fuzz");

  private final Project project;
  private final TreeFiles tree;
  private final Lazy<List<SourceText>> tests;

  ProjectFiles(Project project, TreeFiles tree) {
    this.project = project;
    this.tree = tree;
    tests =
        new Lazy<>(
            () ->
                read(project.tests().stream()
                        .sorted(Comparator.comparing(file -> RUNS_APART.matcher(file).find())))
                    .toList());
  }

  Project project() {
    return project;
  }

  /** Return its tests, with those that a gate may rightly leave out last. */
  Stream<SourceText> tests() {
    return tests.get().stream();
  }

  /** Return its sources, with those nearest to the top first. */
  Stream<SourceText> sources() {
    return read(project.sources().stream().sorted(Comparator.comparingLong(ProjectFiles::depth)));
  }

  /**
   * Return the sources that its tests most likely load, given the name by which each is imported.
   */
  List<String> likeliestLoaded(Predicate<String> suits, Function<String, String> importName) {
    Map<String, Long> mentions =
        tests()
            .flatMap(test -> test.text().lines())
            .filter(
                line ->
                    line.contains("import") || line.contains("require") || line.contains("from"))
            .flatMap(line -> Stream.of(line.split("[^\\w-]+", -1)))
            .collect(groupingBy(word -> word, counting()));
    Comparator<String> likeliestFirst =
        Comparator.comparing(
                (String file) ->
                    !file.matches("(.*/)?(index\\.\\w+|__init__\\.py)") || depth(file) > 2)
            .thenComparingLong(file -> -mentions.getOrDefault(importName.apply(file), 0L));
    List<String> suitable = project.sources().stream().filter(suits).toList();
    // The entry point that tests name most, and then the modules that they name most.
    Stream<String> entry =
        suitable.stream().sorted(likeliestFirst.thenComparingLong(ProjectFiles::depth)).limit(1);
    Stream<String> named =
        suitable.stream()
            .sorted(
                Comparator.comparingLong(
                        (String file) -> -mentions.getOrDefault(importName.apply(file), 0L))
                    .thenComparingLong(ProjectFiles::depth));
    return read(Stream.concat(entry, named).distinct())
        .limit(MOST_PLANTED)
        .map(SourceText::path)
        .toList();
  }

  /**
   * Return the first file that suits, preferring one in which a regular expression is not found.
   */
  static Optional<SourceText> first(Stream<SourceText> files, String needed, String avoided) {
    return files
        .filter(file -> file.has(needed))
        .min(Comparator.comparing(file -> file.has(avoided)));
  }

  Optional<SourceText> read(String file) {
    String path = project.folder().fromRoot(file);
    return tree.escapeOf(path).isPresent()
        ? Optional.empty()
        : tree.text(path).map(text -> new SourceText(file, text));
  }

  private Stream<SourceText> read(Stream<String> files) {
    return files.limit(MOST_READ).flatMap(file -> read(file).stream());
  }

  private static long depth(String file) {
    return file.chars().filter(c -> c == '/').count();
  }
}
