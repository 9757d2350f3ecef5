package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.Replay;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Result;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.host.FixtureCases;
import dev.phaxkit.conformance.internal.host.HostOptions;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Build the suite of host cases. */
public final class HostSuiteFactory {
  private HostSuiteFactory() {}

  /** Build it for each release given or, with none, for this project's phax. */
  public static Suite build(
      HostOptions options, List<ReleaseSpan> releases, Policy policy, int jobs) {
    List<ReleaseSpan> stretches =
        ReleaseSpan.stretches(
            releases,
            release ->
                List.of(
                    UpstreamReleases.stateOf(Hooks.ALL, release),
                    cases(with(options, new Dialect.Upstream(release))).stream()
                        .map(Case::id)
                        .toList()));
    List<Case> cases = PerRelease.cases(stretches, dialect -> cases(with(options, dialect)));
    List<String> notes = new ArrayList<>(PerRelease.notes(stretches));
    if (options.quick()) {
      notes.add("This run is partial: --quick skips the cases that wait out a whole time limit.");
    }
    if (options.level() != Level.EXTENDED) {
      notes.add("Cases above the " + Json.word(options.level()) + " level are left out.");
    }
    stretches.forEach(
        r -> notes.add("Cases for features that upstream " + r + " does not have are left out."));
    Suite suite =
        new Suite(
            "Host cases: " + Shell.line(options.command()),
            cases,
            notes,
            options.quick(),
            jobs,
            HostSuiteFactory::byArea);
    return policy.apply(
        suite.madeOn(options.directory(), releases),
        () -> Stream.concat(cases.stream(), FixtureCases.all(options).stream()).toList());
  }

  private static HostOptions with(HostOptions options, Dialect dialect) {
    return new HostOptions(
        options.command(),
        options.directory(),
        options.level(),
        options.quick(),
        dialect,
        options.cases());
  }

  private static List<Case> cases(HostOptions options) {
    List<String> arguments = new ArrayList<>(List.of("host"));
    if (options.dialect() instanceof Dialect.Upstream upstream) {
      arguments.addAll(List.of("--release", upstream.release().toString()));
    }
    if (options.cases() != null) {
      arguments.addAll(List.of("--cases", options.cases().toString()));
    }
    return FixtureCases.cases(options).stream()
        .map(test -> Replay.attach(test, arguments, options.command()))
        .toList();
  }

  private static Table byArea(List<Result> results) {
    Map<String, List<Result>> areas = new LinkedHashMap<>();
    for (Result result : results) {
      areas.computeIfAbsent(result.id().split("/", 2)[0], area -> new ArrayList<>()).add(result);
    }
    List<Status> columns = List.of(Status.values());
    List<List<String>> rows = new ArrayList<>();
    areas.forEach(
        (area, inArea) -> {
          List<String> row = new ArrayList<>(List.of(area));
          columns.forEach(
              s -> row.add(String.valueOf(inArea.stream().filter(r -> r.status() == s).count())));
          rows.add(row);
        });
    List<String> heading =
        Stream.concat(Stream.of("area"), columns.stream().map(Json::word)).toList();
    return new Table("Cases by area", heading, rows, List.of());
  }
}
