package dev.phaxkit.core.gate.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.Command;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartedScriptsTest {
  private static final Map<String, String> FILES =
      Map.of(
          "justfile",
          "lint *args: types\n    @sh a.sh\n\ntypes:\n    node b.js\n\nrelease:\n    sh c.sh\n");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      sh -e a.sh                         | a.sh               | true
      bash -euo pipefail a.sh            | a.sh               | true
      node --import tsx a.ts             | a.ts               | true
      python -W error a.py               | a.py               | true
      pnpm exec tsx a.ts                 | a.ts               | true
      yarn node a.js                     | a.js               | true
      uv run a.py                        | a.py               | true
      uv run --group dev python a.py     | a.py               | true
      go run ./tools/lint                | tools/lint/main.go | true
      just lint                          | a.sh               | true
      just lint                          | b.js               | true
      just lint                          | c.sh               | false
      sh -n a.sh                         | a.sh               | false
      sh a.sh b.sh                       | b.sh               | false
      eslint --env node a.js             | a.js               | false
      python -m mypy a.py                | a.py               | false
      go vet ./tools/lint                | tools/lint/main.go | false
      """)
  void aCommandStartsItsScriptAndNotTheFilesThatItOnlyChecks(
      String command, String path, boolean started) {
    assertThat(
            new StartedScripts(
                    List.of(new Command(command)), file -> FILES.getOrDefault(file, ""), List.of())
                .contains(path))
        .isEqualTo(started);
  }
}
