package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeChange;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder of scenario files.
 *
 * @param unread the names of its entries that are not scenario files
 */
record ScenarioFolder(List<Scenario> scenarios, List<String> unread) {
  static final String DEFAULT = "phax-scenarios";

  private static final Pattern FILE = Pattern.compile("(.+)\\.ya?ml", Pattern.CASE_INSENSITIVE);

  /** Read every scenario, in the order of their names. A folder that does not exist has none. */
  static ScenarioFolder read(Path folder, TreeFiles checkout) {
    Map<String, Scenario> scenarios = new TreeMap<>();
    List<String> unread = new ArrayList<>();
    for (Path file : entries(folder)) {
      String fileName = String.valueOf(file.getFileName());
      Matcher name = FILE.matcher(fileName);
      if (fileName.startsWith(".")) {
        continue;
      }
      if (!name.matches() || Files.isDirectory(file)) {
        unread.add(fileName);
        continue;
      }
      Scenario scenario = read(name.group(1), file, checkout);
      Scenario twin = scenarios.put(scenario.name(), scenario);
      if (twin != null) {
        throw new CannotTestException(
            twin.source().name()
                + " and "
                + scenario.source().name()
                + " would give their cases the same ids: rename one");
      }
    }
    return new ScenarioFolder(List.copyOf(scenarios.values()), unread);
  }

  /** Return every path that a scenario changes. */
  List<String> paths() {
    return scenarios.stream()
        .flatMap(scenario -> Stream.of(scenario.before(), scenario.change()))
        .flatMap(change -> change.paths().stream())
        .toList();
  }

  /**
   * Find the scenarios whose change is still uncommitted in the user's tree, as it is just after it
   * was saved. Carried in, that change would make its own findings look like old ones.
   */
  Set<String> changesMadeAlready(TreeFiles checkout, TreeFiles lastCommit) {
    Set<String> paths = new HashSet<>();
    for (Scenario scenario : scenarios) {
      try {
        TreeChange change =
            ResolvedChange.of(scenario.change(), lastCommit, scenario.source()).files();
        if (change.isMadeIn(checkout) && !change.isMadeIn(lastCommit)) {
          paths.addAll(scenario.change().paths());
        }
      } catch (CannotTestException notYet) {
        // It may fit once the uncommitted changes are in. If it does not, its cases say so.
      }
    }
    return paths;
  }

  /** Refuse a name that cannot be part of a case id, which globs and baselines must name. */
  static void requireName(String name, String shown) {
    if (!name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}._+-]*")) {
      throw new CannotTestException(
          shown
              + ": a scenario's name is part of its case ids, so use only letters, digits, -, _ and .");
    }
  }

  private static Scenario read(String name, Path file, TreeFiles checkout) {
    String shown = shown(file, checkout);
    requireName(name, shown);
    String text =
        TreeFiles.textOf(file)
            .orElseThrow(
                () -> new CannotTestException(shown + " is not UTF-8 text of at most 2 MiB"));
    Scenario scenario = ScenarioReader.read(name, new ScenarioSource(shown, text));
    for (Change change : List.of(scenario.before(), scenario.change())) {
      for (String path : change.paths()) {
        Optional<String> escape = checkout.escapeOf(path);
        if (escape.isPresent()) {
          throw scenario.source().fault(change.keyOf(path), escape.get());
        }
      }
    }
    return scenario;
  }

  /** Name a file as messages do: from the repository's root, if it is inside. */
  static String shown(Path file, TreeFiles checkout) {
    return (file.startsWith(checkout.root()) ? checkout.root().relativize(file) : file).toString();
  }

  private static List<Path> entries(Path folder) {
    try {
      return Disk.list(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
