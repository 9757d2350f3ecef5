package dev.phaxkit.conformance.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallAndExplainTest {
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary);
  }

  @Test
  void callShowsTheWholeExchange() throws IOException {
    repository
        .provider("take; printf 'thinking\\033[2J\\n' >&2; sound")
        .write("request.json", "\uFEFF{\r\n  \"expand\": \"no-io\"\r\n}\r\n");

    String out =
        repository
            .kit("call", "--hook", "orient", "--request", "request.json", "--", "./p.sh", "orient")
            .exits(0)
            .out();

    assertThat(out.replaceAll("\\d+ ms", "N ms").replace(repository.root().toString(), "ROOT"))
        .isEqualTo(
            """
        Arguments
            ["./p.sh","orient"]
        Directory
            ROOT
        Request
            {"expand":"no-io"}
        Answer
            {"row":{"id":"no-io","title":"No I/O","severity":"warn","trigger":"always","body":"Keep it pure."}}
        Stderr
            thinking\\u001b[2J
        Duration
            N ms, exit code 0
        phax would print
            Keep it pure.
        ✓ Accepted
        """);
  }

  @Test
  void callShowsTheLineInWhichPhaxRefuses() throws IOException {
    repository.provider("take; sound | sed 's/,\"parts.*/}/'");

    assertThat(
            repository
                .kit("call", "--hook", "architecture", "--", "./p.sh", "architecture")
                .exits(1)
                .out())
        .contains(
            "✗ architecture provider: parts: is missing; this phax reads https://docs.phax.run/schemas/architecture-report/0.26.0.json",
            "✗ Refused");
  }

  @ParameterizedTest
  @CsvSource({
    "architecture, ### src (`src`)",
    "plan-auditor, Too small.",
    "diagnostics, no-io at src/a.txt",
    "brief, It reads.",
    "gate-report, It reads."
  })
  void callRendersEachHook(String hook, String printed) throws IOException {
    String out =
        repository
            .provider("take; sound")
            .kit("call", "--hook", hook, "--", "./p.sh", hook)
            .exits(0)
            .out();

    assertThat(out.substring(out.indexOf("phax would print"))).contains(printed);
  }

  @Test
  void explainTakesARuleOrACase() {
    assertThat(repository.kit("explain", "provider/glob-matches").exits(0).out())
        .contains("(spec, warns)", "Fix", "architecture/glob-matches", "glob=src");
    assertThat(repository.kit("explain", "diagnostics-2/recorded/abc@0.19.0").exits(0).out())
        .startsWith("provider/recorded ");
    assertThat(repository.kit("explain", "nothing").exits(2).err()).contains("no rule or case");
    assertThat(repository.kit("list").exits(0).out()).contains("provider/stamp", "architecture/");
  }
}
