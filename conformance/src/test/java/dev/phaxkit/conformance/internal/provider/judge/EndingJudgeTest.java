package dev.phaxkit.conformance.internal.provider.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingJudgeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      FAILED | ./p.sh            | 2   | ./p.sh: 3: x: parameter not set
      FAILED | bash tools/run    | 1   | tools/run: line 3: cd: web: No such file or directory
      FAILED | ./p               | 2   | ./lib.sh: line 9: syntax error near unexpected token
      FAILED | perl p.pl         | 255 | boom at p.pl line 2, <STDIN> line 1.
      FAILED | tools/audit       | 2   | Can't open: No such file or directory at tools/audit line 7.
      FAILED | node p.mjs        | 1   | throw "boom"\\n^\\nboom\\n(Use `node --trace-uncaught ...` to show where the exception was thrown)
      FAILED | node p.mjs        | 1   | { code: 1 }\\n\\nNode.js v22.1.0
      FAILED | ruby p.rb         | 1   | p.rb:1:in `<main>': boom (RuntimeError)
      FAILED | python3 p.py      | 1   | ~  File "p.py", line 1\\nSyntaxError: invalid syntax~
      FAILED | ./p               | 139 | no ledger found
      PASSED | ./p.sh            | 1   | rules.yml: line 3: unknown key
      PASSED | ./p.sh rules.yml  | 1   | rules.yml: line 3: syntax error
      PASSED | ./p.sh            | 1   | deploy.sh: line 3: no rule covers this
      PASSED | perl p.pl         | 1   | unknown key at rules.yml line 3.
      PASSED | perl p.pl         | 1   | Use of uninitialized value at p.pl line 2.\\nno ledger found
      PASSED | node p.mjs        | 1   | unknown key\\n  at rules.yml:3
      PASSED | ./p               | 255 | no ledger found
      """)
  void aCrashFailsAndAnHonestDeclinePasses(
      Status expected, String command, int exitCode, String stderr) {
    Outcome outcome =
        new Outcome(
            new Ending.Exited(exitCode),
            new byte[0],
            stderr.replace("\\n", "\n") + "\n",
            Duration.ZERO);

    assertThat(EndingJudge.withoutAnswer(Hooks.SCOPES, outcome, command).map(Verdict::status))
        .contains(expected);
  }

  @Test
  void headroomIsMeasuredAgainstTheLimitThatPhaxSets() {
    assertThat(EndingJudge.warning(Hooks.BRIEF, after(29))).isEmpty();
    assertThat(EndingJudge.warning(Hooks.BRIEF, after(31)).map(Verdict::rule))
        .contains("provider/headroom");
    assertThat(EndingJudge.warning(Hooks.ACCEPTANCE, after(61))).isPresent();
    assertThat(EndingJudge.warning(Hooks.GATE_REPORT, after(500))).isEmpty();
  }

  private static Outcome after(int seconds) {
    return new Outcome(new Ending.Exited(0), new byte[0], "", Duration.ofSeconds(seconds));
  }
}
