package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.sdk.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Add a hook to the catalogue, and this test lists everything else that the hook needs. */
class HookCatalogueTest {
  private static final Path ROOT = Path.of("..");
  private static final List<String> KIT_FILES =
      List.of(
          "request.json",
          "sound.sh",
          "broken-providers.json",
          "starter.sh",
          "starter.mjs",
          "starter.py",
          "starter.java.txt");

  private final List<String> lacking = new ArrayList<>();

  static List<HookSpec> hooks() {
    return Hooks.ALL;
  }

  @ParameterizedTest
  @MethodSource("hooks")
  void aHookLacksNothing(HookSpec hook) throws IOException {
    checkFormats(hook);
    checkSdk(hook);
    checkKit(hook);
    needText("examples/hello-world/repository/phax.json", "tools/hello " + hook.id() + '"');
    checkDocs(hook);

    assertThat(lacking).as("What the hook %s lacks", hook).isEmpty();
  }

  private void checkFormats(HookSpec hook) throws IOException {
    for (Era era : hook.eras()) {
      for (Exchange<?, ?> exchange : era.exchanges()) {
        for (Format<?> format : List.of(exchange.request(), exchange.answer())) {
          needFile("schemas/src/main/resources" + format.schemaResource());
          needFile("schemas/src/test/resources/corpus/" + format + ".json");
          needText("schemas/src/test/resources/published.sha256", "  " + format + ".json");
        }
      }
    }
  }

  private void checkSdk(HookSpec hook) {
    String factory =
        Pattern.compile("-(.)")
            .matcher(hook.id())
            .replaceAll(dash -> dash.group(1).toUpperCase(Locale.ROOT));
    if (Arrays.stream(Provider.class.getMethods())
        .noneMatch(method -> method.getName().equals(factory))) {
      lacking.add("the method Provider." + factory + " in the SDK");
    }
  }

  private void checkKit(HookSpec hook) {
    Optional<Hook> constant =
        Arrays.stream(Hook.values()).filter(each -> each.toString().equals(hook.id())).findFirst();
    if (constant.isEmpty()) {
      lacking.add("a constant in the kit's enum Hook");
    }
    if (constant.filter(HookCatalogueTest::hasProtocol).isEmpty()) {
      lacking.add("a Protocol in the kit, listed in Subjects");
    }
    for (String file : KIT_FILES) {
      needFile(
          "conformance/src/main/resources/dev/phaxkit/conformance/hooks/" + hook.id() + "/" + file);
    }
  }

  private static boolean hasProtocol(Hook hook) {
    try {
      return Subjects.protocol(hook).spec().id().equals(hook.toString());
    } catch (NoSuchElementException notListed) {
      return false;
    }
  }

  /** The table of hooks has its row, which links to a page with an example of each answer. */
  private void checkDocs(HookSpec hook) throws IOException {
    String row =
        "| [`%s`](hooks/PAGE) | %s | %s |"
            .formatted(
                hook.id(),
                hook.configKey().map(key -> "`" + key + "`").orElse("a gate step"),
                hook.limit().map(limit -> limit.toSeconds() + " s").orElse("`--step-limit`"));
    Matcher link =
        Pattern.compile(Pattern.quote(row).replace("PAGE", "\\E([^)#]+)[^)]*\\Q"))
            .matcher(Files.readString(ROOT.resolve("docs/protocol.md")));
    if (!link.find()) {
      lacking.add(row + " in docs/protocol.md");
      return;
    }
    for (Exchange<?, ?> exchange : hook.exchanges()) {
      needText("docs/hooks/" + link.group(1), "```json " + exchange.answer().name() + "\n");
    }
  }

  private void needFile(String path) {
    if (!Files.isRegularFile(ROOT.resolve(path))) {
      lacking.add("the file " + path);
    }
  }

  private void needText(String path, String text) throws IOException {
    if (!Files.readString(ROOT.resolve(path)).contains(text)) {
      lacking.add(text + " in " + path);
    }
  }
}
