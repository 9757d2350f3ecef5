package dev.phaxkit.conformance.internal.provider.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Providers that are correct, however odd. A warning on any of them is a false alarm. */
class UnusualProvidersTest {
  private record Unusual(String what, String hook, String script, List<String> options) {
    Unusual(String what, String hook, String script, String... options) {
      this(what, hook, script, List.of(options));
    }

    @Override
    public String toString() {
      return hook + ": " + what;
    }
  }

  @TempDir Path temporary;

  static Stream<Unusual> common() {
    return Stream.of(
        new Unusual("prints a saved report and never reads its request", "architecture", "sound"),
        new Unusual(
            "leaves a cache that git ignores",
            "scopes",
            "take; { mkdir -p __pycache__ && date >__pycache__/p.pyc; } 2>/dev/null; sound"),
        new Unusual(
            "declines with what reads like a shell's error",
            "plan-auditor",
            "take; has not-yet/ && decline 'rules.yml: line 3: unknown key'; sound"),
        new Unusual(
            "reports that a file is missing", "gate-report", "take; file=LICENSE; sound; exit 1"),
        new Unusual(
            "points just past the final newline", "gate-report", "take; lines='[1,2]'; sound"),
        new Unusual("reports that a file is missing", "diagnostics", "file=docs/LICENSE; sound"));
  }

  static Stream<Unusual> rare() {
    return Stream.of(
        new Unusual(
            "uses over half of a short --timeout",
            "gate-report",
            "take; sleep 1.6; sound",
            "--timeout",
            "3s",
            "--quick"),
        new Unusual(
            "uses over half of a short --timeout",
            "scopes",
            "take; sleep 1.6; sound",
            "--timeout",
            "3s",
            "--quick"),
        new Unusual(
            "waits for a lock",
            "brief",
            "take; until mkdir \"$0.lock\" 2>/dev/null || [ ! -w . ]; do sleep 0.02; done; sleep 0.05; rmdir \"$0.lock\" 2>/dev/null; sound"),
        new Unusual(
            "needs a temporary file", "brief", "take; own=$(mktemp) || exit 1; rm \"$own\"; sound"),
        new Unusual(
            "fails on a lock, which phax never contends for",
            "acceptance",
            "take; mkdir .git/lock || exit 1; sleep 0.05; rmdir .git/lock; sound"),
        new Unusual(
            "logs on stderr",
            "orient",
            "take; echo 'warning: rules.yml: line 3: old key' >&2; sound"),
        new Unusual(
            "prints its answer over many lines, with CRLF",
            "scopes",
            "take; printf '{\\r\\n\"closed\": []\\r\\n}\\r\\n'"),
        new Unusual(
            "writes ./ before a path", "brief", "take; file=./src/a.txt lines='[1,1]'; sound"),
        new Unusual(
            "names a section of a guide", "gate-report", "take; guide='docs/b.md#no-io'; sound"),
        new Unusual(
            "wants a second file of a name that exists", "gate-report", "take; file=b.md; sound"),
        new Unusual("reports a folder", "gate-report", "take; file=src; sound"),
        new Unusual("never finds anything", "gate-report", "take; findings=; sound"),
        new Unusual(
            "has no parts", "architecture", "take; sound | sed 's/\"parts\":.*/\"parts\":[]}/'"),
        new Unusual(
            "refuses a repository with no test of its language",
            "acceptance",
            "take; refuse 'not a pytest file'"));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("rare")
  void aRarerOnePassesToo(Unusual provider) throws IOException {
    passesAStrictCheck(provider);
  }

  @ParameterizedTest
  @MethodSource("common")
  void passesAStrictCheck(Unusual provider) throws IOException {
    String[] options =
        Stream.concat(Stream.of("--strict"), provider.options().stream()).toArray(String[]::new);

    repository(provider.script()).check(provider.hook(), options).exits(0);
  }

  @Test
  void aFileThatIsReportedMissingIsNotTakenForAMisspelling(@TempDir Path temporary)
      throws IOException {
    ScratchRepository repository = new ScratchRepository(temporary);
    assertThat(
            repository
                .provider("take; file=SRC/A.TXT; sound")
                .check("gate-report", "--strict")
                .exits(0)
                .out())
        .contains("1 finding");
  }

  @Test
  void aCacheThatGitIgnoresGivesTheSameVerdictsOnASecondRun() throws IOException {
    ScratchRepository repository =
        repository("take; mkdir -p __pycache__; touch __pycache__/p.pyc; sound");
    repository.check("gate-report", "--strict").exits(0);
    List<String> first = repository.idsThat("passed");

    repository.check("gate-report", "--strict").exits(0);

    assertThat(repository.idsThat("passed"))
        .isEqualTo(first)
        .contains("gate-report/side-effects/tree");
  }

  @Test
  void aLockThatOnlyConcurrentCallsTripOverIsOneWarning() throws IOException {
    ScratchRepository repository =
        repository(
            "take; mkdir .git/lock 2>/dev/null || exit 1; sleep 0.2; rmdir .git/lock; sound");

    repository
        .check("plan-auditor", "--generate", "3", "--seed", "1", "--skip", "*/sandbox/*")
        .exits(0);

    assertThat(repository.idsThat("warned")).containsExactly("plan-auditor/concurrent");
  }

  @Test
  void anAnswerThatAlwaysChangesIsBlamedOnNeitherLocaleNorNewline() throws IOException {
    ScratchRepository repository = repository("take; body=\"process $$\"; sound");

    repository.check("architecture").exits(0);

    assertThat(repository.idsThat("warned")).containsExactly("architecture/repeatable");
  }

  private ScratchRepository repository(String script) throws IOException {
    return new ScratchRepository(temporary).write(".gitignore", "__pycache__/\n").provider(script);
  }
}
