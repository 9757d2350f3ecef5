package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Find out why a provider did not report a finding. The calls made here follow only a failure. */
final class Silence {
  private Silence() {}

  /** Return what is likely to keep a provider from reporting any of the missing findings. */
  static List<String> explain(Trial trial, List<Expectation> missing, Rehearsal rehearsal) {
    SeenAnswer answer = trial.first();
    String name = trial.name();
    Predicate<SeenFinding> isMissed =
        finding -> missing.stream().anyMatch(each -> each.rule().equals(finding.rule()));
    if (!trial.drawn().isEmpty()) {
      return whenSomeAreFound(trial, missing);
    }
    Optional<String> unseen = unseenState(trial, isMissed);
    if (unseen.isPresent()) {
      return List.of(name + unseen.get());
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        name
            + " takes no notice of the change, even once it is committed. It may not have this rule, swallow a crash of its tool, answer from a cache, or read the main checkout by a fixed path.");
    List<String> command = trial.session().subject().command();
    String root = rehearsal.checkout().root().toString();
    if ((String.join(" ", command) + rehearsal.scriptsOf(command)).contains(root)) {
      lines.add("Its command or script holds the main checkout's path, " + root + ".");
    }
    String stderr = answer.call().outcome().foldedStderr();
    if (!stderr.isBlank()) {
      lines.add(
          name + " may have swallowed a crash of its tool. Its stderr: " + Text.clip(stderr, 300));
    }
    lines.addAll(rehearsal.likelyMissing(answer, false));
    return lines;
  }

  private static List<String> whenSomeAreFound(Trial trial, List<Expectation> missing) {
    List<SeenFinding> drawn = trial.drawn();
    boolean repeats =
        missing.stream()
            .allMatch(each -> drawn.stream().anyMatch(each.onLine(Expectation.ANY_LINE)::isMetBy));
    if (repeats) {
      return List.of(
          trial.name()
              + " reports that rule elsewhere in the file, so it may drop repeats, as when two findings get one id.");
    }
    Set<String> seenFiles = drawn.stream().map(SeenFinding::file).collect(toSet());
    Predicate<SeenFinding> inUnseenFile =
        finding ->
            !seenFiles.contains(finding.file())
                && missing.stream().anyMatch(each -> each.isMetBy(finding));
    return Stream.concat(
            Stream.of(
                trial.name()
                    + " reports only "
                    + Text.firstFew(drawn.stream().map(SeenFinding::toString).toList(), 5)
                    + "."),
            unseenState(trial, inUnseenFile).map(reason -> trial.name() + reason).stream())
        .toList();
  }

  /**
   * Show the provider the change in other ways, and name the first that makes the findings appear.
   */
  private static Optional<String> unseenState(Trial trial, Predicate<SeenFinding> isMissed) {
    Stage stage = trial.stage();
    List<SeenFinding> known = trial.first().findings();
    return stage.withChange(
        () -> {
          Request request = trial.request(stage);
          Supplier<Boolean> finds =
              () ->
                  NewFindings.of(known, trial.probe(request).findings()).stream()
                      .anyMatch(isMissed);
          if (stage.tree().withStaged(stage.changedFiles(), finds)) {
            return Optional.of(
                " sees only tracked or staged files: it reports this after git add. An agent's new files are untracked, and its edits are not staged.");
          }
          if (stage.tree().withCommitted(stage.changedFiles(), finds)) {
            return Optional.of(
                " sees only committed files, or caches by commit: it reports this after git commit. The gate runs before the phase's commit.");
          }
          return stage.tree().asMainCheckout(finds)
              ? Optional.of(
                  " reads the main checkout, not the worktree that it is started in: it reports this only when the changed tree is a main checkout.")
              : Optional.empty();
        });
  }
}
