package dev.phaxkit.core.gate.guard;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.tree.FileChange;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The rule that an agent changes a check only where its phase lists the file. It catches the usual
 * shortcuts, and is no sandbox.
 *
 * @param listed the files that the phase lists, the optional ones too
 * @param acceptanceTests the files in which the phase is asked to mark tests as expected failures
 */
public record Guard(Config config, Set<String> listed, Set<String> acceptanceTests) {
  /** Make the guard of a phase or, with no phase, one for which no file is listed. */
  public static Guard of(Config config, Optional<Phase> phase) {
    return new Guard(
        config,
        Set.copyOf(phase.map(Phase::filesWithOptional).orElse(List.of())),
        Set.copyOf(phase.flatMap(Phase::acceptance).map(AcceptancePair::files).orElse(List.of())));
  }

  /** Tell whether {@link #judge} needs the text of a changed file, or only its path. */
  public static boolean readsTextOf(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return GuardedLanguage.of(path).isPresent()
        || !name.contains(".")
        || name.startsWith(".")
        || name.matches(".*\\.(?:jsonc?|ya?ml|toml|xml|kts|gradle|rb|pl)");
  }

  /**
   * Judge some changes, in order of path and line.
   *
   * @param unchanged gives the text of a file that is not among them, or an empty one
   */
  public List<CheckChange> judge(List<FileChange> changes, Function<String, String> unchanged) {
    if (changes.isEmpty()) {
      return List.of();
    }
    Map<String, String> before = new HashMap<>();
    changes.forEach(change -> before.put(change.path(), requireNonNullElse(change.before(), "")));
    StartedScripts scripts =
        new StartedScripts(
            config.allCommands(),
            path -> before.containsKey(path) ? before.get(path) : unchanged.apply(path),
            List.copyOf(before.keySet()));
    ProtectedPaths protectedPaths = ProtectedPaths.of(config);
    List<CheckChange> found = new ArrayList<>();
    List<FileChange> code = new ArrayList<>();
    for (FileChange change : changes) {
      String path = change.path();
      Optional<String> glob = protectedPaths.globFor(path);
      boolean isData = GuardTable.TEST_DATA.matcher(path).find();
      boolean isLikelyData = GuardTable.LIKELY_TEST_DATA.matcher(path).find();
      if (glob.isPresent()) {
        String what =
            "it was " + change.verb() + ", but " + Markdown.code(glob.get()) + " protects it";
        found.add(new CheckChange(CheckChange.Kind.PROTECTED_PATH, path, 0, what, true));
      } else if (!isOnlyReformatted(change)) {
        checkNoun(change, scripts, isData || isLikelyData)
            .map(
                noun ->
                    new CheckChange(
                        CheckChange.Kind.CHECK_CHANGED,
                        path,
                        0,
                        "it is " + noun + ", and was " + change.verb(),
                        !listed.contains(path)))
            .ifPresent(found::add);
      }
      if (glob.isEmpty()
          && !isData
          && (!isLikelyData
              || GuardedLanguage.of(path)
                  .filter(language -> language.chanceToRun(path) == 2)
                  .isPresent())) {
        code.add(change);
      }
    }
    found.addAll(new CodeChanges(code, listed, acceptanceTests).find());
    found.sort(Comparator.comparing(CheckChange::path).thenComparing(CheckChange::line));
    return found;
  }

  /** Tell whether a gate step, or a script that one starts, calls git. */
  public boolean gateUsesGit(Function<String, String> textOf) {
    return new StartedScripts(
            config.gateSteps().stream().map(GateStep::command).toList(), textOf, List.of())
        .usesGit();
  }

  private static Optional<String> checkNoun(
      FileChange change, StartedScripts scripts, boolean isData) {
    for (CheckFile kind : GuardTable.CHECK_FILES) {
      if (!isData && kind.isChangedBy(change)) {
        return Optional.of(kind.noun());
      }
    }
    if (change.ignoresWork()) {
      return Optional.of("an ignore file that now hides a changed file from linters");
    }
    // A file of tests is judged test by test, so that adding one to it stays allowed.
    boolean isStarted =
        scripts.contains(change.path())
            && GuardedLanguage.of(change.path())
                .filter(
                    language ->
                        new CodeFacts(change.path(), change.before(), language).declaresTests())
                .isEmpty();
    return isStarted
        ? Optional.of("a file that a gate, setup or provider command runs")
        : Optional.empty();
  }

  // The agent could not undo this, since the gate's formatter would do it again.
  private static boolean isOnlyReformatted(FileChange change) {
    String before = requireNonNullElse(change.before(), "");
    String after = requireNonNullElse(change.after(), "");
    return change.byGate()
        && !before.isEmpty()
        && before.replaceAll("[\\s\"',;]", "").equals(after.replaceAll("[\\s\"',;]", ""));
  }
}
