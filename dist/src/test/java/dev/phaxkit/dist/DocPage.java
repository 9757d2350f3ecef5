package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A page of the docs, followed as a reader would follow it. A {@code console} block holds commands
 * with their output, and a block marked {@code file=PATH} holds a file to save.
 *
 * @param name its path from the root of the checkout
 */
record DocPage(String name) {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^```(?:console|\\w+ file=(\\S+))\n(.*?)^```$");

  String text() {
    try {
      return Files.readString(Checkout.ROOT.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Return the name by which a link reaches each heading, as GitHub makes it. */
  List<String> anchors() {
    return text()
        .replaceAll("(?ms)^```.*?^```$", "")
        .lines()
        .filter(line -> line.matches("#+ .*"))
        .map(line -> line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-'))
        .map(anchor -> anchor.toLowerCase(Locale.ROOT))
        .toList();
  }

  boolean hasCommands() {
    return BLOCK.matcher(text()).find();
  }

  /** Run the page from a folder, and fail unless each command prints what the page shows. */
  void follow(Sandbox box, String folder) throws IOException {
    List<ShownCommand> commands = new ArrayList<>();
    // One shell for the page, so that cd and export carry over as they do for a reader.
    StringBuilder script = new StringBuilder("cd " + folder + "\n");
    for (MatchResult block : BLOCK.matcher(text()).results().toList()) {
      if (block.group(1) != null) {
        script.append(
            "mkdir -p \"$(dirname %s)\" && cat >%1$s <<'END_OF_FILE'\n%sEND_OF_FILE\n"
                .formatted(block.group(1), block.group(2)));
        continue;
      }
      for (ShownCommand shown : ShownCommand.in(block.group(2))) {
        script.append(
            "{ %s\n} >%s 2>&1 || echo \"[exit $?]\" >>%2$s\n"
                .formatted(
                    shown.command(), Sandbox.quote(box.outside("output-" + commands.size()))));
        commands.add(shown);
      }
    }

    box.sh(script.toString()).ok();

    assertThat(commands).isNotEmpty();
    for (int i = 0; i < commands.size(); i++) {
      String printed = Files.readString(box.outside("output-" + i));
      ShownCommand shown = commands.get(i);
      assertThat(shown.matches(printed))
          .as(
              "%s: $ %s%n--- shown%n%s--- printed%n%s",
              name, shown.command(), shown.output(), printed)
          .isTrue();
    }
  }
}
