package dev.phaxkit.sarif;

import dev.phaxkit.sarif.SarifOptions.Scope;
import dev.phaxkit.sarif.log.Alert;
import dev.phaxkit.sarif.log.SarifLevel;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Changes;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sorts one run's alerts into findings, results that the options leave out, and remarks. */
final class Triage {
  /** The rules under which ruff, Biome and Checkstyle report a file that they could not parse. */
  private static final Set<String> SYNTAX_ERRORS =
      Set.of(
          "invalid-syntax",
          "E902",
          "E999",
          "parse",
          "general.exception",
          "parse.exception",
          "com.puppycrawl.tools.checkstyle.Checker",
          "com.puppycrawl.tools.checkstyle.TreeWalker");

  private static final int FIRST_CODE_OF_A_CRASH = 126;
  private static final int MESSAGES_SHOWN = 5;

  /**
   * A finding that the options keep.
   *
   * @param isAboutCode false if it has no file, or only says that the linter passed over its file
   */
  record Kept(Finding finding, boolean isAboutCode) {}

  private final SarifOptions options;
  private final LinterRun run;
  private final String base;
  private final @Nullable Changes changes;
  private final List<Kept> kept = new ArrayList<>();
  private final Set<String> failures = new LinkedHashSet<>();
  private final Set<String> remarks = new LinkedHashSet<>();
  private boolean failedAtAFile;
  private int belowTheFloor;
  private int unchanged;
  private int errors;

  Triage(SarifOptions options, WorkTree tree, String base, LinterRun run)
      throws IOException, InterruptedException {
    this.options = options;
    this.run = run;
    this.base = base;
    this.changes = options.scope() == Scope.EVERYTHING ? null : tree.changesSince(base);
    AlertFindings findings = new AlertFindings(tree);
    List<Alert> alerts = new ArrayList<>(run.log().alerts());
    // Linters that use several threads report in another order each time.
    alerts.sort(Triage::byPosition);
    for (Alert alert : alerts) {
      add(alert, findings);
    }
  }

  List<Kept> kept() {
    return kept;
  }

  /** Throw unless the log and the exit code show that the linter did its job. */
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
    // Checkstyle's exit code is its number of errors, so a high one need not be a signal.
    boolean crashed = code >= FIRST_CODE_OF_A_CRASH && code != errors % 256;
    if (code != 0 && (crashed || kept.size() + belowTheFloor + unchanged == 0)) {
      throw run.process().failure("no result in its SARIF log explains that");
    }
  }

  /** Return what a reviewer should know was not reported as a finding. */
  List<String> notes() {
    List<String> notes = new ArrayList<>();
    if (belowTheFloor > 0) {
      notes.add("--level left out " + results(belowTheFloor) + " below " + options.floor() + ".");
    }
    if (unchanged > 0) {
      String places = options.scope() == Scope.CHANGED_LINES ? "on lines" : "in files";
      notes.add(
          "--changed left out "
              + results(unchanged)
              + " "
              + places
              + " unchanged since "
              + base
              + ".");
    }
    if (!failures.isEmpty()) {
      notes.add("The linter reports that it failed: " + firstFew(failures));
    }
    if (!remarks.isEmpty()) {
      notes.add("The linter remarks: " + firstFew(remarks));
    }
    if (!run.staleFiles().isEmpty()) {
      notes.add(
          "Not read, because this run did not write them: "
              + firstFew(new LinkedHashSet<>(run.staleFiles())));
    }
    return notes;
  }

  private void add(Alert alert, AlertFindings findings) {
    Optional<Span> span = findings.span(alert.place());
    Alert.Kind kind = alert.kind();
    if (span.isEmpty() && kind != Alert.Kind.RESULT) {
      (kind == Alert.Kind.FAILURE ? failures : remarks).add(findings.text(alert));
      return;
    }
    errors += alert.level() == SarifLevel.ERROR ? 1 : 0;
    // Left-out results get an id too, so that the options cannot change the ids of the others.
    Finding finding = findings.of(alert);
    boolean isSyntaxError = SYNTAX_ERRORS.contains(alert.rule());
    if (kind == Alert.Kind.FAILURE) {
      failedAtAFile = true;
    } else if (!isSyntaxError && alert.level().compareTo(options.floor()) < 0) {
      belowTheFloor++;
      return;
    } else if (span.isPresent() && !hasChanged(span.get(), isSyntaxError)) {
      unchanged++;
      return;
    }
    boolean isPassedOver = kind == Alert.Kind.REMARK && alert.place().startLine() == 0;
    kept.add(new Kept(finding, span.isPresent() && !isPassedOver));
  }

  // A syntax error hides its file's other results, and is often reported far from its cause.
  private boolean hasChanged(Span span, boolean isSyntaxError) {
    boolean byFile = isSyntaxError || options.scope() == Scope.CHANGED_FILES;
    return changes == null || changes.touches(byFile ? Span.of(span.file()) : span);
  }

  private static int byPosition(Alert a, Alert b) {
    int order = a.place().uri().compareTo(b.place().uri());
    order = order != 0 ? order : Integer.compare(a.place().startLine(), b.place().startLine());
    order = order != 0 ? order : Integer.compare(a.place().column(), b.place().column());
    order = order != 0 ? order : a.rule().compareTo(b.rule());
    return order != 0 ? order : a.message().compareTo(b.message());
  }

  private static String results(int count) {
    return count + (count == 1 ? " result" : " results");
  }

  private static String firstFew(Set<String> messages) {
    int hidden = messages.size() - MESSAGES_SHOWN;
    return String.join("; ", messages.stream().limit(MESSAGES_SHOWN).toList())
        + (hidden > 0 ? "; and " + hidden + " more" : "");
  }
}
