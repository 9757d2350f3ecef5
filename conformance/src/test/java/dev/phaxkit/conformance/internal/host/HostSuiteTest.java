package dev.phaxkit.conformance.internal.host;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostSuiteTest {
  private static final String THREE_LEVELS =
      """
      version: 1
      each: {run: phax}
      rules:
        a/spec: {level: spec, statement: S., cases: {old: {releases: {until: 0.20.0}}, slow: {waits: true}}}
        a/compat: {level: compat, statement: S., cases: {new: {releases: {from: 0.20.0}}}}
        a/theirs: {level: compat, statement: S., cases: {only: {releases: {from: 0.34.0, upstreamOnly: true}}}}
        a/ours: {level: extended, statement: S., cases: {any: {}}}
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "SPEC, , a/spec/old a/spec/slow",
    "COMPAT, , a/spec/old a/spec/slow a/compat/new",
    "EXTENDED, , a/spec/old a/spec/slow a/compat/new a/ours/any",
    "EXTENDED, 0.19.0, a/spec/old a/spec/slow",
    "EXTENDED, 0.20.0, a/spec/slow a/compat/new",
    "EXTENDED, 0.34.0, a/spec/slow a/compat/new a/theirs/only"
  })
  void theLevelAndTheReleaseSelectTheCases(Level level, String release, String ids) {
    new Fixtures(folder).write(THREE_LEVELS);
    Dialect dialect =
        release == null
            ? Dialect.THIS_PHAX
            : new Dialect.Upstream(Release.parse(release).orElseThrow());
    assertThat(
            FixtureCases.cases(
                new HostOptions(List.of("x"), folder, level, false, dialect, folder)))
        .extracting(Case::id)
        .containsExactly(ids.split(" "));
  }

  @Test
  void aQuickRunSkipsAWaitingCaseWithTheReason() {
    new Fixtures(folder).write(THREE_LEVELS);
    Case slow =
        FixtureCases.cases(
                new HostOptions(List.of("x"), folder, Level.SPEC, true, Dialect.THIS_PHAX, folder))
            .get(1);
    assertThat(slow.lane()).isEqualTo(Lane.WAITING);
    assertThat(slow.body().get().status()).isEqualTo(Status.SKIPPED);
    assertThat(slow.body().get().message()).contains("time limit");
  }

  @Test
  void aMissingPhaxCannotBeTested() {
    new Fixtures(folder).write(THREE_LEVELS);
    Case test =
        FixtureCases.cases(
                new HostOptions(
                    List.of("./gone"), folder, Level.SPEC, true, Dialect.THIS_PHAX, folder))
            .get(0);
    assertThatThrownBy(test.body()::get)
        .isInstanceOf(CannotTestException.class)
        .hasMessageContaining("./gone was not found");
  }

  @Test
  void aRelativeScriptInTheCommandIsFoundFromTheCaseRepository() throws IOException {
    new Fixtures(folder).write(Fixtures.ONE_CASE + "        {run: phax x, stdout: \"got x\\n\"}");
    Files.writeString(folder.resolve("my host.sh"), "echo got \"$@\"");
    HostOptions options =
        new HostOptions(
            List.of("sh", "my host.sh"), folder, Level.EXTENDED, false, Dialect.THIS_PHAX, folder);
    assertThat(FixtureCases.cases(options).get(0).body().get()).isEqualTo(Verdict.passed());
  }

  @Test
  void aFailureNamesEveryMismatchAndShowsADiff() {
    Verdict verdict =
        new Fixtures(folder)
            .verdict(
                """
                run: phax took 3s; phax wrong
                exit: 1
                stdout: "took [..]\\nright\\n"
                calls: {agent: 1}
                """);
    assertThat(verdict.message().lines())
        .containsExactly(
            "phax took 3s; phax wrong: it exited with 0, not 1",
            "stdout differs from its golden",
            "agent was called 0 times, not 1");
    assertThat(verdict.diff()).contains("\n took 3s\n-right\n+wrong\n");
    assertThat(verdict.fix()).isEqualTo("It holds.");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stdout: {has: three}",
        "stdout: {lacks: two}",
        "stdout: {inOrder: [two, one]}",
        "stdout: {json: 1}",
        "stderr: \"[..]\"",
        "output: \"\"",
        "exit: nonzero",
        "calls: {p: [{}]}",
        "calls: {p: {3: {}}}",
        "calls: {p: {1: {args: p y}}}",
        "calls: {p: {1: {cwd: <<home>>}}}",
        "calls: {p: {1: {env: {lacks: HOME}}}}",
        "calls: {p: {1: {request: {a: 1, b: 2}}}}",
        "calls: {p: {1: {request: {}}}}",
        "calls: {p: {every: {stdin: {has: a}}}}",
        "calls: {p: {some: [{stdin: {has: z}}]}}",
        "calls: {q: {every: {}}}",
        "then: [{run: 'false'}]"
      })
  void everyKindOfGoldenCanFail(String golden) {
    String fixture = "providers: {p: {}}\nrun: |\n  phax one two; echo '{\"a\":1}' | p x; p\n";
    assertThat(new Fixtures(folder).verdict(fixture + golden).status()).isEqualTo(Status.FAILED);
  }

  @Test
  void aCaseHasItsOwnRepositoryHomeAndEnvironment() {
    new Fixtures(folder)
        .assertPasses(
            """
            files: {données/é.txt: "請 🧾\\n", ~/note: "<<repo>>\\n"}
            localConfig: {}
            run: |
              cat données/é.txt ~/note; git status --porcelain; git log --format=%s
              echo "$HOME" "${USER-none}" "${PHAX_JAVA_OPTS-none}"
              for agent in claude codex vibe; do test "$(command -v $agent)" = "$CASE/bin/$agent" || exit; done
              command -v java >/dev/null && ! command -v mvn
            stdout: "請 🧾\\n<<repo>>\\nStart the case\\n<<home>> none none\\n"
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {}                                       | ## Gate profile,full,
          {gateProfiles: {full: null, mine: [x]}}  | ## Gate profile,mine,
          {gateProfiles: null}                     | ,,
          """)
  void thePlanTemplateNamesTheFirstGateProfileAndKeepsItsLineNumbers(String config, String lines) {
    new Fixtures(folder)
        .assertPasses(
            """
            use: plan
            config: %s
            run: sed -n '6,7p;10s/ —.*//p' plan.md | tr '\\n' ,
            stdout: "%s## phase-01,"
            """
                .formatted(config, lines));
  }

  @Test
  void aProviderGivesItsRepliesInTurnAndRepeatsTheLast() {
    new Fixtures(folder)
        .assertPasses(
            """
            use: project
            config: {name: null, gateProfiles: null, version: <<number>>}
            vars: {number: 2}
            providers: {p: [{stdout: {n: <<number>>}, exit: 3}, {stdout: "it's\\n", stderr: e}]}
            run: p || echo $?; p 'a b'; p; tr -d ' \\n' <phax.json
            stdout: "{\\"n\\":2}\\n3\\nit's\\nit's\\n{\\"version\\":2}"
            stderr: ee
            calls: {p: {count: 3, 2: {args: "p 'a b'", cwd: <<repo>>}}}
            """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {run: a, use: gone}                     | no template is named gone
          {run: <<a>>}                            | <<a>> is not in vars
          {run: <<a>>, vars: {a: x<<a>>}}         | <<a>> refers to itself
          {run: a, files: {../out: x}}            | files.../out
          {run: a, files: {/out: x}}              | files./out
          {run: a, run: b}                        | duplicate key
          {run: [                                 | is not valid YAML
          &loop {run: a, then: [*loop]}           | nested too deeply
          {run: a, config: !!binary aGk=}         | a value that JSON cannot
          {}                                      | run: is missing
          {run: a, setup: echo no >&2; false}     | the setup of a/b/c failed: no
          """)
  void aFaultyFixtureCannotBeTested(String fixture, String reason) {
    assertThatThrownBy(() -> new Fixtures(folder).verdict(fixture))
        .isInstanceOf(CannotTestException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void variablesThatDoubleAgainAndAgainAreRefused() {
    String vars =
        IntStream.range(0, 60)
            .mapToObj(n -> "v%d: <<v%d>><<v%d>>, ".formatted(n, n + 1, n + 1))
            .collect(joining());
    assertThatThrownBy(
            () -> new Fixtures(folder).verdict("{run: <<v0>>, vars: {" + vars + "v60: x}}"))
        .hasMessageContaining("16 MiB");
  }

  @Test
  void aFileWithABomAndCrlfReadsTheSame() {
    String yaml = Fixtures.ONE_CASE + "run: |\n  phax a\n  phax b\nstdout: |\n  a\n  b\n".indent(8);
    HostOptions options = new Fixtures(folder).write("\uFEFF" + yaml.replace("\n", "\r\n"));
    assertThat(FixtureCases.cases(options).get(0).body().get()).isEqualTo(Verdict.passed());
  }

  @Test
  void aLaterVersionOfTheFormatIsRefused() {
    HostOptions options = new Fixtures(folder).write("version: 2\nrules: {}");
    assertThatThrownBy(() -> FixtureCases.cases(options))
        .hasMessageContaining("version: must be 1");
  }

  @Test
  void aFolderWithNoFixtureCannotBeTested() {
    HostOptions options =
        new HostOptions(List.of("x"), folder, Level.SPEC, true, Dialect.THIS_PHAX, folder);
    assertThatThrownBy(() -> FixtureCases.cases(options)).hasMessageContaining("no .yaml fixture");
  }
}
