package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Run each page's console blocks, in order, in a fresh copy of hello-world. */
class DocsIT {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

  private static final String SKILLS =
      "phax/cli/src/main/resources/dev/phaxkit/phax/authoring/skills/";

  /** The pages whose commands run in every build. */
  private static final Set<String> SAMPLE =
      Set.of("README.md", "docs/commands.md", "docs/layers.md", "docs/sarif.md");

  static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Checkout.ROOT.resolve("docs"))) {
      return Stream.concat(
              Stream.of("README.md", SKILLS + "phax-plan.md", SKILLS + "phax-provider.md"),
              docs.map(file -> Checkout.ROOT.relativize(file).toString())
                  .filter(name -> name.endsWith(".md"))
                  .sorted())
          .toList();
    }
  }

  static List<String> otherPagesWithCommands() throws IOException {
    return pages().stream()
        .filter(page -> !SAMPLE.contains(page))
        .filter(page -> !page.equals(TutorialIT.PAGE) && new DocPage(page).hasCommands())
        .toList();
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("otherPagesWithCommands")
  void soDoesEachCommandOfTheOtherPages(String page, @TempDir Path temporary) throws IOException {
    eachCommandPrintsWhatThePageShows(page, temporary);
  }

  @ParameterizedTest
  @FieldSource("SAMPLE")
  void eachCommandPrintsWhatThePageShows(String page, @TempDir Path temporary) throws IOException {
    Sandbox box = Sandbox.in(temporary);
    HelloWorldCopies.make(box, "hello-world");

    new DocPage(page).follow(box, "../hello-world");
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachLinkLeadsToAFileAndToItsHeading(String page) {
    assertThat(LINK.matcher(text(page)).results())
        .allSatisfy(
            link -> {
              Path target =
                  link.group(1).isEmpty()
                      ? Path.of(page)
                      : Path.of(page).resolveSibling(link.group(1));
              assertThat(Checkout.ROOT.resolve(target)).exists();
              if (link.group(2) != null) {
                assertThat(new DocPage(target.toString()).anchors())
                    .as("the headings of %s, for the link in %s", target, page)
                    .contains(link.group(2));
              }
            });
  }

  @Test
  void theRulePageIsWhatTheKitWrites(@TempDir Path temporary) throws IOException {
    assertThat(text("docs/rules.md"))
        .as("run: bin/phax-conformance list --markdown >docs/rules.md")
        .isEqualTo(Sandbox.in(temporary).run("phax-conformance", "list", "--markdown").ok().out());
  }

  @Test
  void aShownCommandDoesNotMatchOtherOutput() {
    ShownCommand shown = ShownCommand.in("$ x\na [..] b\n...\nz\n").get(0);

    assertThat(shown.matches("a 1 b\nz\n")).isTrue();
    assertThat(Stream.of("a 1\n2 b\nz\n", "a 1 b\n", "a 1 b\nz\nmore\n")).noneMatch(shown::matches);
    assertThat(ShownCommand.in("$ x\n...\n").get(0).matches("oops\n[exit 1]\n")).isFalse();
  }

  private static String text(String page) {
    return new DocPage(page).text();
  }
}
