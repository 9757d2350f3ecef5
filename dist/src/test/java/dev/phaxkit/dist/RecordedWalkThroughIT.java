package dev.phaxkit.dist;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class RecordedWalkThroughIT {
  @Test
  void aChangeToOneOrientRowFailsJustTheCasesThatHoldIt(@TempDir Path temporary)
      throws IOException {
    Sandbox box = Sandbox.in(temporary);
    Path example = Checkout.ROOT.resolve("examples/hello-world");
    HelloWorldCopies.make(box, "copy");
    String record =
        "\"%1$s\": {\"command\": \"phax-conformance record --hook %1$s --to ../cases -- tools/hello %1$s\"}";
    box.write(
        "../copy/phax.local.json",
        Stream.of("architecture", "orient", "scopes", "brief")
            .map(record::formatted)
            .collect(joining(",", "{", "}")));
    box.run(example.resolve("walk-through").toString(), box.outside("copy").toString()).ok();
    String replay =
        "cd ../copy && phax-conformance check --cases ../cases --only '*/recorded/*' --json ../report.json";
    assertThat(box.sh(replay).ok().out()).contains("0 failed");
    List<String> holding =
        box.sh(
                "cd ../cases && grep -rl 'Keep wording out' . | sed 's,^./orient/,orient/recorded/,; s,.json$,,'")
            .ok()
            .out()
            .lines()
            .toList();

    box.script(
            "../copy/tools/changed",
            "tools/hello orient | sed 's/Keep wording out/Keep logic out/'")
        .write("../copy/phax.local.json", "{\"orient\": {\"command\": \"tools/changed\"}}");
    String out = box.sh(replay).exits(1).out();

    assertThat(box.outside("cases/orient").toFile().list()).hasSizeGreaterThan(holding.size());
    assertThat(
            Pattern.compile("\"id\": \"(.*)\",\\s+\"status\": \"failed\"")
                .matcher(box.read("../report.json"))
                .results()
                .map(failed -> failed.group(1)))
        .hasSizeGreaterThan(1)
        .containsExactlyInAnyOrderElementsOf(holding);
    assertThat(out)
        .containsPattern("- +\"title\": \"Keep wording out")
        .containsPattern("\\+ +\"title\": \"Keep logic out");
  }
}
