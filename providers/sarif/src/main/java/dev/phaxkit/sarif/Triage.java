package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.Alert;
import dev.phaxkit.sarif.log.AlertLevel;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Sorts one run's alerts into findings, results that the options leave out, and remarks. */
final class Triage {
  private static final int MESSAGES_SHOWN = 5;

  /** phax's own folder in a phase's worktree. Nothing in it is ever committed. */
  private static final String PHASE_CONTEXT = ".phax-context/";

  /**
   * A finding that the options keep.
   *
   * @param isAboutCode false if it has no file, or only says that the linter passed over its file
   */
  record Kept(Finding finding, boolean isAboutCode) {}

  private final SarifOptions options;
  private final WorkTree tree;
  private final LinterRun run;
  private final BaseLint base;
  private final List<Kept> kept = new ArrayList<>();
  private final Set<String> failures = new LinkedHashSet<>();
  private final Set<String> remarks = new LinkedHashSet<>();
  private boolean failedAtAFile;
  private int belowTheFloor;
  private int inPhaseContext;
  private int errors;

  Triage(SarifOptions options, WorkTree tree, BaseLint base, LinterRun run)
      throws IOException, InterruptedException {
    this.options = options;
    this.tree = tree;
    this.run = run;
    this.base = base;
    AlertFindings findings = new AlertFindings(tree, run.placer());
    // Linters that use several threads report in another order each time.
    run.log().alerts().sort(Triage::byPosition);
    for (Alert alert : run.log().alerts()) {
      add(alert, findings);
    }
  }

  List<Kept> kept() {
    return kept;
  }

  /** Throw unless the log and the exit code show that the linter did its whole job. */
  void requireAJobDone() {
    List<String> failedTools = run.log().failedTools();
    if (!failedAtAFile && (!failures.isEmpty() || !failedTools.isEmpty())) {
      throw new DeclineException(
          (failedTools.isEmpty() ? "the linter" : failedTools.get(0))
              + " reports that it failed: "
              + (failures.isEmpty() ? "it gives no reason" : firstFew(failures)),
          "Run `" + String.join(" ", options.linter()) + "` yourself, and correct its setup.");
    }
    int code = run.process().exitCode();
    if (code == 0 || !kept.isEmpty()) {
      return;
    }
    if (belowTheFloor + inPhaseContext + base.count() == 0) {
      throw run.unexplainedExit();
    }
    if (!options.findingsExits().contains(code)
        && !KnownLinters.meansFindings(options.linter(), code, errors)) {
      throw run.process()
          .failure(
              "may have stopped early: all of its results were left out, so see its output for"
                  + " what else failed. If that code only ever means that it checked everything"
                  + " and found something, a person can give phax-sarif --findings-exit "
                  + code);
    }
  }

  /** Return what a reviewer should know was not reported as a finding. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (belowTheFloor > 0) {
      notes.add("--level left out " + results(belowTheFloor) + " below " + options.floor() + ".");
    }
    // A start-up archive keeps only one of a class's equal method references.
    Consumer<String> add = notes::add;
    base.note().ifPresent(add);
    if (!failures.isEmpty()) {
      notes.add("The linter reports that it failed: " + firstFew(failures));
    }
    if (!remarks.isEmpty()) {
      notes.add("The linter remarks: " + firstFew(remarks));
    }
    if (!run.staleFiles().isEmpty()) {
      notes.add("Not read, because this run did not write them: " + firstFew(run.staleFiles()));
    }
    run.log().unreadLines().ifPresent(add);
    return notes;
  }

  static String results(int count) {
    return count + (count == 1 ? " result" : " results");
  }

  private void add(Alert alert, AlertFindings findings) throws IOException, InterruptedException {
    Optional<Span> span = run.placer().span(alert.place());
    Alert.Kind kind = alert.kind();
    if (span.isEmpty() && (kind == Alert.Kind.FAILURE || kind == Alert.Kind.REMARK)) {
      (kind == Alert.Kind.FAILURE ? failures : remarks).add(findings.text(alert));
      return;
    }
    errors += alert.level() == AlertLevel.ERROR ? 1 : 0;
    failedAtAFile |= kind == Alert.Kind.FAILURE;
    if (span.isPresent()
        && span.get().file().startsWith(PHASE_CONTEXT)
        && !mayHideOthers(alert, span)) {
      inPhaseContext++;
      return;
    }
    if (options.leavesOut() && !mayHideOthers(alert, span)) {
      if (alert.level().compareTo(options.floor()) < 0) {
        belowTheFloor++;
        return;
      }
      if (run.placer().namesAFile(alert.place().uri()) && base.isOld(alert, span.orElseThrow())) {
        return;
      }
    }
    boolean isPassedOver = kind == Alert.Kind.REMARK && alert.place().startLine() == 0;
    kept.add(new Kept(findings.of(alert), span.isPresent() && !isPassedOver));
  }

  private boolean mayHideOthers(Alert alert, Optional<Span> span) throws IOException {
    return KnownLinters.saysUnchecked(alert)
        || (run.placer().namesAFile(alert.place().uri())
            && KnownLinters.stopsGoVet(alert, tree, span.orElseThrow()));
  }

  private static int byPosition(Alert a, Alert b) {
    int order = a.place().uri().compareTo(b.place().uri());
    order = order != 0 ? order : Integer.compare(a.place().startLine(), b.place().startLine());
    order = order != 0 ? order : Integer.compare(a.place().column(), b.place().column());
    order = order != 0 ? order : a.rule().compareTo(b.rule());
    return order != 0 ? order : a.message().compareTo(b.message());
  }

  private static String firstFew(Set<String> messages) {
    int hidden = messages.size() - MESSAGES_SHOWN;
    return String.join("; ", messages.stream().limit(MESSAGES_SHOWN).toList())
        + (hidden > 0 ? "; and " + hidden + " more" : "");
  }
}
