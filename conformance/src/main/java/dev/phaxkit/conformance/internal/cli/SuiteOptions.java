package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.SuiteRun;
import dev.phaxkit.conformance.internal.engine.ConformanceEngine;
import dev.phaxkit.conformance.internal.engine.SuiteSelector;
import dev.phaxkit.conformance.internal.report.ReportFormat;
import dev.phaxkit.conformance.internal.report.TextReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import picocli.CommandLine.Option;

/** The options that check and host share, and the run that they describe. */
final class SuiteOptions {
  private static final int MOST_JOBS = 999;

  @Option(
      names = "--release",
      paramLabel = "RELEASE",
      description =
          "Judge as upstream: X.Y.Z, latest, all, or a range such as 0.21.0.. or 0.21.0..0.33.0. Repeatable.")
  List<ReleaseSpan> releases = new ArrayList<>();

  @Option(
      names = "--only",
      paramLabel = "GLOB",
      description = "Run only the cases whose id matches. Repeatable.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--skip",
      paramLabel = "GLOB",
      description = "Leave out the cases whose id matches. Repeatable.")
  List<String> skip = new ArrayList<>();

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "A list of the cases that are known to fail. One that passes must be taken off it.")
  @Nullable Path baseline;

  @Option(names = "--json", paramLabel = "FILE", description = "Write the results as JSON.")
  @Nullable Path json;

  @Option(
      names = "--junit-xml",
      paramLabel = "FILE",
      description = "Write the results as JUnit XML.")
  @Nullable Path xml;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Write the results as one HTML page.")
  @Nullable Path html;

  @Option(names = "--markdown", paramLabel = "FILE", description = "Write a summary in Markdown.")
  @Nullable Path markdown;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many host cases, or generated requests, run at once.")
  int jobs = Suite.defaultJobs();

  Policy policy(boolean strict, Console console) {
    if (jobs < 1 || jobs > MOST_JOBS) {
      throw new CannotTestException("--jobs must be from 1 to " + MOST_JOBS);
    }
    return new Policy(only, skip, strict, console.pathOrNull(baseline));
  }

  /** Run a suite on the engine, report it, and return the exit code. */
  int run(Suite suite, Console console) {

    List<SuiteRun> ended = new ArrayList<>();
    LauncherConfig engineAlone =
        LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new ConformanceEngine())
            .build();
    try (ProgressLine progress = new ProgressLine(suite.cases().size(), console)) {
      Suite watched = suite.withCases(suite.cases().stream().map(progress::watching).toList());
      LauncherFactory.create(engineAlone)
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .enableImplicitConfigurationParameters(false)
                  .selectors(new SuiteSelector(watched, progress::advance, ended::add))
                  .build());
    }
    SuiteRun run = ended.isEmpty() ? new SuiteRun(suite, List.of(), Duration.ZERO) : ended.get(0);
    console.terminal().print(TextReport.render(run));
    write(ReportFormat.JSON, run, console.pathOrNull(json));
    write(ReportFormat.XML, run, console.pathOrNull(xml));
    write(ReportFormat.HTML, run, console.pathOrNull(html));
    write(ReportFormat.MARKDOWN, run, console.pathOrNull(markdown));
    return run.exitCode();
  }

  private static void write(ReportFormat format, SuiteRun run, @Nullable Path file) {
    if (file != null) {
      format.write(run, file);
    }
  }
}
