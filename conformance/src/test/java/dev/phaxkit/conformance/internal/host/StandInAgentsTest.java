package dev.phaxkit.conformance.internal.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cases.Verdict;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandInAgentsTest {
  private static final String CLAUDE = "claude --print --output-format stream-json --verbose";
  private static final String VIBE =
      "VIBE_ACTIVE_MODEL=m vibe -p --output streaming --output-dir o";

  @TempDir Path folder;

  @Test
  void claudeEndsWithItsAnswerAsAJsonString() {
    new Fixtures(folder)
        .assertPasses(
            """
            agent: printf 'turn %s "%s"\\n\\t\\\\é' "$TURN" "$(cat "$PROMPT")"
            run: echo hi | CLAUDE | tail -n 1
            stdout:
              json: {type: result, subtype: success, is_error: false, result: "turn 1 \\"hi\\"\\n\\t\\\\é", session_id: s-1}
            then:
              - run: echo again | CLAUDE --resume s-1 | tail -n 1
                stdout: {has: ['turn 2', '"session_id":"s-1"']}
                calls: {agent: [{stdin: "hi\\n"}, {stdin: "again\\n", args: CLAUDE --resume s-1}]}
            """
                .replace("CLAUDE", CLAUDE));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          claude | 1  | 0 | "subtype":"success","is_error":true
          claude | 75 | 1 | "api_error_status":429
          codex  | 0  | 0 | "type":"agent_message","text":"Done."
          codex  | 1  | 1 | "type":"turn.failed"
          codex  | 75 | 1 | hit your usage limit
          vibe   | 0  | 0 | "outcome":"finished","exit_code":0,"session_id":"v-1"
          vibe   | 75 | 2 | "code":"rate_limit"
          """)
  void eachOutcomeHasTheAgentsOwnForm(String agent, int turn, int exit, String printed) {
    new Fixtures(folder)
        .assertPasses(
            """
            agent: exit %d
            run: echo hi | %s; code=$?; cat o/export.json; exit $code
            exit: %d
            stdout: {has: '%s'}
            """
                .formatted(turn, command(agent), exit, printed));
  }

  @ParameterizedTest
  @CsvSource({
    "claude, --dangerously-skip-permissions",
    "claude, --effort ultra",
    "codex, --full-auto -",
    "vibe, --enabled-tools web"
  })
  void anUnlistedFlagIsRefusedBeforeTheTurn(String agent, String flag) {
    new Fixtures(folder)
        .assertPasses(
            """
            agent: touch played
            run: echo hi | %s %s
            exit: 64
            stderr: {has: stand-in}
            then: [{run: test ! -e played}]
            """
                .formatted(command(agent).replaceFirst(" -$", ""), flag));
  }

  @Test
  void belowTheExtendedLevelAnyFlagWillDo() {
    String fixture = "run: echo hi | " + CLAUDE + " --settings s.json\nstdout: {has: Done.}";
    HostOptions options =
        new Fixtures(folder)
            .write(Fixtures.ONE_CASE.replace("extended", "compat") + fixture.indent(8));
    assertThat(FixtureCases.cases(options).get(0).body().get()).isEqualTo(Verdict.passed());
  }

  private static String command(String agent) {
    return Map.of("claude", CLAUDE, "codex", "codex exec --json -", "vibe", VIBE).get(agent);
  }
}
