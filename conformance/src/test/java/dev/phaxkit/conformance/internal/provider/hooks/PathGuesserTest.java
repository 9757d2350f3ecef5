package dev.phaxkit.conformance.internal.provider.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathGuesserTest {
  @TempDir static Path temporary;

  private static ScratchRepository repository;

  @BeforeAll
  static void create() throws IOException {
    repository =
        new ScratchRepository(temporary).write("web/src/my app.ts", "").write("web/b.md", "");
  }

  @ParameterizedTest
  @CsvSource({
    "ROOT/web/src/my app.ts, web/src/my app.ts",
    "ROOT/not/yet.ts, not/yet.ts",
    "file://ROOT/web/src/my%20app.ts, web/src/my app.ts",
    "/another/checkout/web/src/my app.ts, web/src/my app.ts",
    "C:\\repo\\web\\src\\my app.ts, web/src/my app.ts",
    "web\\src\\my app.ts, web/src/my app.ts",
    "src\\my app.ts, web/src/my app.ts",
    "src/my app.ts, web/src/my app.ts",
    "../src/my app.ts, web/src/my app.ts",
    "/web/src/my app.ts, web/src/my app.ts",
    "repo/web/src/my app.ts, web/src/my app.ts",
    "Web/src/My App.ts, web/src/my app.ts",
    "b.md,",
    "nowhere/100%.ts,"
  })
  void aPathThatIsWrongInAKnownWayIsCorrected(String wrong, String right) {
    PathGuesser guesser =
        new PathGuesser(new CheckedRepository(Workspace.locate(repository.root()), null));

    assertThat(guesser.fromRoot(wrong.replace("ROOT", repository.root().toString())))
        .isEqualTo(Optional.ofNullable(right));
  }
}
