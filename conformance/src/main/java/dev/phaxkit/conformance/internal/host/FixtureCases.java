package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.Scratch;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.format.Release;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Turn the fixtures into cases against one phax. */
public final class FixtureCases {
  private FixtureCases() {}

  /** List the cases that the options select, without starting a process. */
  public static List<Case> cases(HostOptions options) {
    Path folder = options.cases();
    List<RuleFixtures> rules =
        folder == null
            ? FixtureFiles.packaged()
            : FixtureFiles.in(options.directory().resolve(folder));
    Release release = options.release();
    List<Case> cases = new ArrayList<>();
    for (RuleFixtures entry : rules) {
      Level level = entry.rule().level();
      if (level.compareTo(options.level()) > 0 || (release != null && level == Level.EXTENDED)) {
        continue;
      }
      for (Fixture fixture : entry.cases()) {
        if (release == null || fixture.releases().hold(release)) {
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
          return Mismatch.verdict(step, seen, mismatches).withFix(entry.rule().statement());
        }
      }
      return Verdict.passed();
    }
  }
}
