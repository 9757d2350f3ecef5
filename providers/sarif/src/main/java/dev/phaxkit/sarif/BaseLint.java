package dev.phaxkit.sarif;

import dev.phaxkit.sarif.SarifOptions.Scope;
import dev.phaxkit.sarif.log.Alert;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Base;
import dev.phaxkit.sdk.Fingerprint;
import dev.phaxkit.sdk.OldResults;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which results {@code --changed} leaves out. It lints the base when first it must. */
final class BaseLint {
  private final SarifOptions options;
  private final WorkTree tree;
  private final Base base;
  private final LintTargets targets;
  private final Instant deadline;
  private final List<Fingerprint> leftOut = new ArrayList<>();
  private @Nullable OldResults old;

  BaseLint(SarifOptions options, WorkTree tree, Base base, LintTargets targets, Instant deadline) {
    this.options = options;
    this.tree = tree;
    this.base = base;
    this.targets = targets;
    this.deadline = deadline;
  }

  /** Tell whether a result is in a place that has not changed, and the base has it too. */
  boolean isOld(Alert alert, Span place) throws IOException, InterruptedException {
    if (options.scope() == Scope.EVERYTHING
        || base.changes()
            .touches(options.scope() == Scope.CHANGED_FILES ? Span.of(place.file()) : place)) {
      return false;
    }
    if (old == null) {
      LintTargets then = targets.withFormerPaths(base.changes().renames());
      old = base.results(cacheKey(then), copy -> lint(copy, then));
    }
    Fingerprint fingerprint = fingerprint(alert, place, tree);
    return old.pair(fingerprint) && leftOut.add(fingerprint);
  }

  int count() {
    return leftOut.size();
  }

  /** Spare the next phase a run at its base. Call it only if the step passes. */
  void carryOver() throws IOException, InterruptedException {
    if (!leftOut.isEmpty()) {
      base.carryOver(cacheKey(targets), leftOut);
    }
  }

  Optional<String> note() {
    if (old != null && old.problem().isPresent()) {
      return Optional.of(
          "--changed left nothing out, because the base could not be linted: "
              + old.problem().get());
    }
    return leftOut.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "--changed left out "
                + Triage.results(leftOut.size())
                + " that "
                + base.commit()
                + " has too.");
  }

  private List<Fingerprint> lint(WorkTree copy, LintTargets then)
      throws IOException, InterruptedException {
    List<String> files = then.arguments(copy, options.only());
    List<Fingerprint> results = new ArrayList<>();
    if (files.isEmpty()) {
      return results;
    }
    LinterRun run = new LinterRun(options, copy, files, Duration.between(Instant.now(), deadline));
    for (Alert alert : run.log().alerts()) {
      if (run.placer().namesAFile(alert.place().uri()) && !KnownLinters.saysUnchecked(alert)) {
        results.add(fingerprint(alert, run.placer().span(alert.place()).orElseThrow(), copy));
      }
    }
    if (results.isEmpty()
        && (run.process().exitCode() != 0 || !run.log().failedTools().isEmpty())) {
      throw run.process().failure("checked no file");
    }
    return results;
  }

  private List<String> cacheKey(LintTargets linted) {
    List<String> key = new ArrayList<>(options.linter());
    key.add(options.words() + " " + linted.paths());
    return key;
  }

  // The level counts, since a warning that has become an error is news.
  private static Fingerprint fingerprint(Alert alert, Span place, WorkTree tree) {
    return Fingerprint.of(
        alert.level().name() + alert.rule(), place, tree.withoutRoot(alert.message()));
  }
}
