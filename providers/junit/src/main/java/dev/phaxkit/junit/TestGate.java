package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.junit.runner.CaseResult.Status;
import dev.phaxkit.junit.runner.KnownRunner;
import dev.phaxkit.junit.runner.StackFrames;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Base;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Fingerprint;
import dev.phaxkit.sdk.Handler;
import dev.phaxkit.sdk.OldResults;
import dev.phaxkit.sdk.ToolRun;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The gate step: it runs every test, and reports each cause of failure as a finding. */
record TestGate(JunitOptions options, Path directory)
    implements Handler<Optional<GateRequest>, GateReport> {
  @Override
  public GateReport answer(Optional<GateRequest> request) throws IOException, InterruptedException {
    WorkTree tree = WorkTree.around(directory).in(options.folder());
    Instant deadline = Instant.now().plus(options.timeout());
    TestRun run = options.runner().run(List.of(), tree, options.timeout());
    if (run.count(Status.PASSED) + run.count(Status.FAILED) == 0) {
      requireATreeWithNoTests(run, tree);
      return new GateReport.Checked(List.of(), List.of(note("No test ran: there are none yet.")));
    }
    Base base = Base.of(tree, request);
    List<FailedCase> failures = new ArrayList<>();
    List<Fingerprint> old = new ArrayList<>();
    Optional<OldResults> atBase = Optional.empty();
    for (FailedCase failure : failuresOf(run, tree)) {
      boolean mayBeOld = options.changed() && !hidesChangedTests(failure, base);
      if (mayBeOld && atBase.isEmpty()) {
        atBase = Optional.of(base.results(cacheKey(), copy -> failuresAtBase(copy, deadline)));
      }
      if (mayBeOld && atBase.orElseThrow().pair(failure.fingerprint())) {
        old.add(failure.fingerprint());
      } else {
        failures.add(failure);
      }
    }
    if (failures.isEmpty()) {
      requireAWholeRun(run.process(), !old.isEmpty());
    }
    if (failures.isEmpty() && !old.isEmpty()) {
      requireNoFailFast(tree);
      base.carryOver(cacheKey(), old);
    }
    List<GateReport.ReviewNote> notes = new ArrayList<>(List.of(note(counts(run, old.size()))));
    atBase
        .flatMap(OldResults::problem)
        .map(
            why -> note("--changed left nothing out, because the base could not be tested: " + why))
        .ifPresent(notes::add);
    FailureFindings maker = new FailureFindings(tree);
    List<Finding> findings = new ArrayList<>(maker.of(failures));
    findings.addAll(maker.ofFocusedTests(run));
    return new GateReport.Checked(findings, notes);
  }

  private void requireATreeWithNoTests(TestRun run, WorkTree tree)
      throws IOException, InterruptedException {
    KnownRunner runner = options.runner().runner();
    if (run.cases().isEmpty()
        && runner.foundNoTest(run.process())
        && (runner != KnownRunner.OTHER || run.missingReport().isEmpty())) {
      List<String> files =
          tree.files().stream()
              .filter(file -> tree.root().resolve(file).startsWith(tree.directory()))
              .toList();
      if (!runner.hasTestAmong(files)) {
        return;
      }
    }
    throw run.requireReport("")
        .process()
        .failure(run.cases().isEmpty() ? "ran no test" : "skipped every test");
  }

  private void requireAWholeRun(ToolRun process, boolean hasOldFailures) {
    KnownRunner runner = options.runner().runner();
    if (process.exitCode() != 0 && !hasOldFailures) {
      throw process.failure("no test in its report failed");
    }
    if (process.exitCode() != 0
        && process.exitCode() != options.findingsExit()
        && !runner.ranAllAndOnlyTestsFailed(options.runner().words(), process)) {
      throw process.failure(
          "may have stopped early, since each test that failed fails at the base too. "
              + runner.howToRunAll(options.runner().words()));
    }
  }

  /**
   * Surefire's fail-fast setting leaves no trace in its report, and a pom's cannot be overridden.
   */
  private void requireNoFailFast(WorkTree tree) throws IOException, InterruptedException {
    if (options.runner().runner() != KnownRunner.MAVEN) {
      return;
    }
    StringBuilder settings = new StringBuilder(String.join(" ", options.runner().words()));
    for (String file : tree.files()) {
      if (file.matches("(.*/)?(pom\\.xml|maven\\.config)")) {
        settings.append(new String(Files.readAllBytes(tree.root().resolve(file)), UTF_8));
      }
    }
    if (Pattern.compile("skipAfterFailureCount[>=]\\s*[1-9$]").matcher(settings).find()) {
      throw new DeclineException(
          "Surefire's skipAfterFailureCount is set, so an old failure may hide new ones",
          "Set it to 0, or take --changed out of the phax-junit command.");
    }
  }

  /** A file that does not load runs none of its tests, so an old failure would hide new ones. */
  private static boolean hidesChangedTests(FailedCase failure, Base base)
      throws IOException, InterruptedException {
    return failure.result().isOfAWholeSuite()
        && (failure.file().isEmpty() || base.changes().touches(Span.of(failure.file().get())));
  }

  private List<Fingerprint> failuresAtBase(WorkTree copy, Instant deadline)
      throws IOException, InterruptedException {
    TestRun run = options.runner().run(List.of(), copy, Duration.between(Instant.now(), deadline));
    List<FailedCase> failures = failuresOf(run.requireReport(""), copy);
    if (failures.isEmpty() && run.process().exitCode() != 0) {
      throw run.process().failure("no test in its report failed");
    }
    return failures.stream().map(FailedCase::fingerprint).toList();
  }

  private List<String> cacheKey() {
    List<String> key = new ArrayList<>(options.runner().words());
    key.add("phax-junit " + options.runner().reports());
    return key;
  }

  private static List<FailedCase> failuresOf(TestRun run, WorkTree tree) {
    StackFrames frames = new StackFrames(tree);
    return run.cases().stream()
        .filter(each -> each.status() == Status.FAILED)
        .map(each -> FailedCase.of(each, frames, tree))
        .toList();
  }

  private static String counts(TestRun run, int old) {
    long ran = run.count(Status.PASSED) + run.count(Status.FAILED);
    return (ran == 1 ? "1 test" : ran + " tests")
        + " ran: "
        + run.count(Status.PASSED)
        + " passed, "
        + run.count(Status.FAILED)
        + " failed"
        + (old == 0 ? "" : " (" + old + " at the base too)")
        + "; "
        + run.count(Status.SKIPPED)
        + " skipped.";
  }

  private static GateReport.ReviewNote note(String text) {
    return new GateReport.ReviewNote("phax-junit", text);
  }
}
