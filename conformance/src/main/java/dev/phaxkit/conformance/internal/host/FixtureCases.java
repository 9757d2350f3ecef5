package dev.phaxkit.conformance.internal.host;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.host.fixture.Fixture;
import dev.phaxkit.conformance.internal.host.fixture.FixtureFiles;
import dev.phaxkit.conformance.internal.host.fixture.FixtureStep;
import dev.phaxkit.conformance.internal.host.fixture.RuleFixtures;
import dev.phaxkit.conformance.internal.host.golden.Mismatch;
import dev.phaxkit.conformance.internal.host.golden.Observation;
import dev.phaxkit.conformance.internal.host.sandbox.Sandbox;
import dev.phaxkit.conformance.internal.host.sandbox.SandboxPrograms;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** Turn the fixtures into cases against one phax. */
public final class FixtureCases {
  private static final int SHOWN_OUTPUT = 4000;
  private static final int SHOWN_SCRIPT = 120;

  private FixtureCases() {}

  /** List the cases that the options select, without starting a process. */
  public static List<Case> cases(HostOptions options) {
    boolean upstream = options.dialect() instanceof Dialect.Upstream;
    return cases(
        options,
        (level, fixture) ->
            level.compareTo(options.level()) <= 0
                && !(upstream && level == Level.EXTENDED)
                && fixture.releases().includes(options.dialect()));
  }

  /** List the cases of every level and release, including those for upstream releases only. */
  public static List<Case> all(HostOptions options) {
    return cases(options, (level, fixture) -> true);
  }

  private static List<Case> cases(HostOptions options, BiPredicate<Level, Fixture> selected) {
    Path folder = options.cases();
    List<RuleFixtures> rules =
        folder == null
            ? FixtureFiles.packaged()
            : FixtureFiles.in(options.directory().resolve(folder));
    List<Case> cases = new ArrayList<>();
    for (RuleFixtures entry : rules) {
      for (Fixture fixture : entry.cases()) {
        if (selected.test(entry.rule().level(), fixture)) {
          Lane lane = fixture.waits() ? Lane.WAITING : Lane.POOLED;
          cases.add(
              new Case(fixture.id(), entry.rule().id(), lane, () -> run(entry, fixture, options)));
        }
      }
    }
    return cases;
  }

  private static Verdict run(RuleFixtures entry, Fixture fixture, HostOptions options) {
    if (fixture.waits() && options.quick()) {
      return Verdict.skipped("it waits out a whole time limit, and this is a quick run");
    }
    List<String> phax = SandboxPrograms.absolute(options.command(), options.directory());
    try (Scratch scratch = new Scratch()) {
      Sandbox sandbox = new Sandbox(scratch.path());
      sandbox.prepare(fixture, entry.rule().level(), phax);
      for (FixtureStep step : fixture.steps()) {
        Observation seen = sandbox.run(step.script());
        List<Mismatch> mismatches = step.compare(seen);
        if (!mismatches.isEmpty()) {
          return failure(step, seen, mismatches).withFix(entry.rule().statement());
        }
      }
      return Verdict.passed();
    }
  }

  private static Verdict failure(FixtureStep step, Observation seen, List<Mismatch> mismatches) {
    String script =
        Text.clip(Text.oneLine(step.script().strip().replace("\n", "; ")), SHOWN_SCRIPT);
    List<String> lines = new ArrayList<>(mismatches.stream().map(Mismatch::problem).toList());
    lines.set(0, script + ": " + lines.get(0));
    String printed = seen.stdout() + seen.stderr();
    return Verdict.failed(String.join("\n", lines))
        .withExchange(step.script(), Text.clip(printed, SHOWN_OUTPUT))
        .withDiff(mismatches.stream().map(Mismatch::diff).distinct().collect(joining()));
  }
}
