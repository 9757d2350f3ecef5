package dev.phaxkit.conformance.internal.engine;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Scheduler;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.report.FindingRenderer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.opentest4j.TestAbortedException;

/** Run one suite's selected cases, and tell the platform about each. */
final class Execution {
  private final SuiteDescriptor descriptor;
  private final SuiteSelector selection;
  private final EngineExecutionListener listener;
  private final Map<String, SuiteDescriptor.CaseDescriptor> children = new LinkedHashMap<>();

  Execution(SuiteDescriptor descriptor, EngineExecutionListener listener) {
    this.descriptor = descriptor;
    this.selection = descriptor.selection();
    this.listener = listener;
    for (TestDescriptor child : descriptor.getChildren()) {
      children.put(child.getDisplayName(), (SuiteDescriptor.CaseDescriptor) child);
    }
  }

  void run() {
    listener.executionStarted(descriptor);
    Suite suite = selection.suite();
    suite.notes().forEach(note -> publish(descriptor, "note", note));
    long start = System.nanoTime();
    List<Case> cases = children.values().stream().map(child -> child.test).toList();
    cases.forEach(test -> test.need().run());
    suite.observe().run();
    List<Result> results = Scheduler.run(cases, suite.jobs(), this::run);
    SuiteRun run = new SuiteRun(suite, results, Duration.ofNanos(System.nanoTime() - start));
    run.evidence().forEach(seen -> publish(descriptor, "seen", seen));
    listener.executionFinished(descriptor, end(run));
  }

  private Result run(Case test) {
    TestDescriptor child = requireNonNull(children.get(test.id()));
    synchronized (this) {
      listener.executionStarted(child);
    }
    Result result = Result.of(test);
    synchronized (this) {
      if (result.status() == Status.WARNED) {
        publish(child, "warning", FindingRenderer.describe(result));
      } else if (result.status() == Status.PASSED && !result.verdict().message().isBlank()) {
        publish(child, "note", FindingRenderer.describe(result));
      }
      selection.onResult().accept(result);
      listener.executionFinished(child, outcome(result));
    }
    return result;
  }

  // Only non-conformance is an AssertionError, so a build tells a failure from an error.
  private static TestExecutionResult outcome(Result result) {
    if (result.error() != null) {
      CannotTestException error = new CannotTestException(result.verdict().message());
      error.initCause(result.error());
      return TestExecutionResult.failed(error);
    }
    return switch (result.status()) {
      case PASSED, WARNED -> TestExecutionResult.successful();
      case SKIPPED ->
          TestExecutionResult.aborted(new TestAbortedException(result.verdict().message()));
      case FAILED -> {
        AssertionError failure = new AssertionError(FindingRenderer.describe(result));
        // The kit's own frames say nothing about the provider or host at fault.
        failure.setStackTrace(new StackTraceElement[0]);
        yield TestExecutionResult.failed(failure);
      }
    };
  }

  private TestExecutionResult end(SuiteRun run) {
    try {
      selection.onEnd().accept(run);
    } catch (RuntimeException e) {
      return TestExecutionResult.failed(e);
    }
    return run.testedNothing() && run.results().stream().allMatch(r -> r.error() == null)
        ? TestExecutionResult.failed(
            new CannotTestException("Nothing was tested: every case was skipped"))
        : TestExecutionResult.successful();
  }

  private void publish(TestDescriptor about, String key, String text) {
    listener.reportingEntryPublished(about, ReportEntry.from(key, text));
  }
}
