package dev.phaxkit.core.config;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellSyntaxTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '§',
      textBlock =
          """
          lint && test => the operator &&
          lint||true => the operator ||
          lint | tee log => the operator |
          lint; test => the operator ;
          serve & => the operator &
          lint 2>&1 => the operator 2>&1
          lint >>log => the operator >>
          lint <in => the operator <
          ! grep -r TODO src => the operator !
          sh "my tools/p.sh" => quotes
          sh -c 'a && b' => quotes
          lint $(git ls-files) => a command substitution
          lint `git ls-files` => a command substitution
          $HOME/bin/lint => the variable $HOME
          lint --in=${DIR}/a => the variable ${DIR}
          CI=1 npm test => the assignment CI=1
          ~/bin/lint => ~ for a home folder
          lint ~ => ~ for a home folder
          sh my\\ tools/p.sh => a backslash that escapes a space
          lint # slow => a # comment
          shellcheck bin/*.sh => the glob bin/*.sh
          cat a?.txt => the glob a?.txt
          lint {src,test} => the brace list {src,test}
          phax-sarif gate-report --file out/*.sarif -- lint src/*.js => the glob src/*.js
          lint --file out/*.sarif => the glob out/*.sarif
          """)
  void namesWhatAShellWouldActOn(String command, String description) {
    assertThat(ShellSyntax.in(new Command(command)).map(ShellSyntax::description))
        .contains(description);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mvn -q verify -Dtest=LintTest#passes",
        "go test ./...",
        "git diff --check HEAD~1",
        "env CI=1 npm test",
        "pip install .[dev]",
        "grep -r end$ src",
        "curl https://example.invalid/a?b=c",
        " npm\ttest\n",
        "phax-sarif brief -- eslint {files}",
        "bin/phax-junit acceptance --mark pytest --reports out/*.xml -- pytest {files}"
      })
  void leavesAlonePlainCommandsAndTheGlobsThatOurOwnToolsExpand(String command) {
    assertThat(ShellSyntax.in(new Command(command))).isEmpty();
    assertThat(ShellSyntax.remarkOnFailure(new Command(command))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "lint && test",
        "lint&&test",
        "lint || true",
        "lint | tee log",
        "lint; test",
        "lint src;test",
        "lint .|tee log",
        "lint ; test",
        "serve & test",
        "cd web && npm test",
        "lint\ntest"
      })
  void findsAnOperatorThatWouldLeaveHalfOfACommandUnrun(String command) {
    assertThat(ShellSyntax.joining(new Command(command))).isPresent();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "shellcheck bin/*.sh",
        "find . -name *.sh -exec shellcheck {} ;",
        "find . -exec a {} ; -exec b {} ;",
        "grep -rE a|b src",
        "go test -run A|B ./...",
        "node -e a()&&b()",
        "curl http://localhost/a?b=c&d=e"
      })
  void aWordThatARealCommandNeedsJoinsNothing(String command) {
    assertThat(ShellSyntax.joining(new Command(command))).isEmpty();
  }

  @Test
  void theFixShowsEveryLineOfTheScriptToWrite() {
    ShellSyntax syntax = ShellSyntax.in(new Command("lint\ntest")).orElseThrow();

    assertThat(syntax.warning("gate step")).contains("holds a line break, but there is no shell");
    assertThat(syntax.fix("gate step"))
        .containsExactly(
            "To use a shell, make the command `sh scripts/gate-step.sh` and save this in that file:",
            "  set -e",
            "  lint",
            "  test");
  }
}
