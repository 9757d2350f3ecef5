package dev.phaxkit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Formats;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The JSON on the hooks' pages is what phax reads. Each fence names its format after "json". */
class HookPagesIT {
  private static final Pattern FENCE = Pattern.compile("(?s)```json *([a-z-]*)\n(.*?)```");

  static List<String> pages() throws IOException {
    return DocsIT.pages().stream().filter(name -> name.startsWith("docs/hooks/")).toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void everyExampleIsAccepted(String name, @TempDir Path temporary) throws Exception {
    String page = new DocPage(name).text();
    Sandbox box = Sandbox.in(temporary);
    List<String> formats = new ArrayList<>();

    for (Matcher fence = FENCE.matcher(page); fence.find(); formats.add(fence.group(1))) {
      if (fence.group(1).equals("config")) {
        box.write("phax.json", fence.group(2)).run("phax", "validate").ok();
      } else {
        Reading<?> reading =
            Formats.find(fence.group(1), Release.CURRENT)
                .orElseThrow()
                .read(Json.parse(fence.group(2).getBytes(UTF_8)));
        assertThat(reading.problems()).as(fence.group(2)).isEmpty();
        assertThat(reading.ignoredKeys()).as(fence.group(2)).isEmpty();
      }
    }

    assertThat(formats).startsWith("config").hasSizeGreaterThan(1);
  }
}
