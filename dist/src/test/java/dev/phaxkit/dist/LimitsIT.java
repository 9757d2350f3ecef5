package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Try each stated limit with input just under it and just over it, in a heap of fixed size. */
class LimitsIT {
  private static final int MIB = 1 << 20;
  private static final String START =
      "{\"$schema\":\"https://docs.phax.run/schemas/architecture-report/0.26.0.json\",\"parts\":[],\"body\":\"";
  private static final String CONFIG =
      "{\"architecture\":{\"command\":\"sh p.sh\"},\"orient\":{\"command\":\"sh p.sh\"}}";

  private static final String PLAN =
      """
        # Large
        ## phase-01 - One
        Recommended model: claude-sonnet-5-5
        Recommended effort: medium
        ### Planned files to create
        - a
        ### Planned files to edit
        - none
        ### Commit subject
        Add a
        ## Notes
        """;

  private Sandbox box;

  @BeforeEach
  void declareAProvider(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary).write("phax.json", CONFIG).env("PHAX_JAVA_OPTS", "-Xmx192m");
  }

  private Ran ask(String provider, String command) throws IOException {
    return box.write("p.sh", provider).sh("phax " + command);
  }

  @Tag("slow")
  @Test
  void anAnswerMayBe64MiB() throws IOException {
    int body = 64 * MIB - START.length() - 2;
    box.write("answer", START + "x".repeat(body) + "\"}").env("PHAX_JAVA_OPTS", "-Xmx768m");

    assertThat(ask("cat answer", "architecture >out").ok().err()).isEmpty();
    assertThat(Files.size(box.repo().resolve("out"))).isEqualTo(body + 1L);
    assertThat(ask("cat answer; echo", "architecture").exits(1).err())
        .contains("limit of 64 MiB")
        .hasLineCount(1);
  }

  @Test
  void anEndlessAnswerIsRefusedInASmallHeap() throws IOException {
    assertThat(ask("cat /dev/zero", "architecture").exits(1).err())
        .contains("limit of 64 MiB")
        .hasLineCount(1);
  }

  @Test
  void aHeapTooSmallForAnAnswerIsOneLine() throws IOException {
    box.env("PHAX_JAVA_OPTS", "-Xmx32m");

    assertThat(ask("head -c 50000000 /dev/zero", "architecture").exits(1).err())
        .contains("ran out of memory")
        .hasLineCount(1);
  }

  @Test
  void anAnswerMayNest200Deep() throws IOException {
    IntFunction<String> nested =
        depth -> "echo '{\"rows\":[],\"x\":" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}'";

    assertThat(ask(nested.apply(200), "orient --file a").ok().out())
        .isEqualTo("No orientation available.\n");
    assertThat(ask(nested.apply(201), "orient --file a").exits(1).err())
        .contains("limit of 200")
        .hasLineCount(1);
  }

  @Test
  void stderrIsWholeUpTo2000CharactersAndDrainedAtAnySize() throws IOException {
    String start = "✗ architecture provider exited with code 3: ";
    String clipped = start + "x".repeat(1000) + " … " + "x".repeat(1000) + "\n";
    IntFunction<String> flood = size -> "head -c " + size + " /dev/zero | tr '\\0' x >&2; exit 3";
    box.env("PHAX_JAVA_OPTS", "-Xmx32m");

    assertThat(ask(flood.apply(2000), "architecture").err())
        .isEqualTo(start + "x".repeat(2000) + "\n");
    assertThat(ask(flood.apply(2001), "architecture").err()).isEqualTo(clipped);
    assertThat(ask(flood.apply(256 * MIB), "architecture").err()).isEqualTo(clipped);
  }

  @Test
  void aConfigMayBe16MiB() throws IOException {
    String config = CONFIG + " ".repeat(16 * MIB - CONFIG.length());

    box.write("phax.json", config).run("phax", "validate").ok();
    assertThat(box.write("phax.json", config + " ").run("phax", "validate").exits(2).err())
        .isEqualTo("✗ phax.json is over the limit of 16 MiB\n");
  }

  @Tag("slow")
  @Test
  void aPlanMayBe16MiB() throws IOException {
    String plan =
        (PLAN + ("Some prose. ".repeat(20) + "\n\n").repeat(70_000)).substring(0, 16 * MIB);
    box.env("PHAX_JAVA_OPTS", "-Xmx384m");

    assertThat(box.write("plan.md", plan).sh("phax plans lint plan.md").ok().out())
        .isEqualTo("plan.md: no findings\n");
    Ran over = box.write("plan.md", plan + " ").sh("phax plans lint plan.md").exits(2);
    assertThat(over.err()).isEqualTo("✗ plan.md is over the limit of 16 MiB\n");
  }

  @Tag("slow")
  @Test
  void aPlanMayHave200000Lines() throws IOException {
    holds(lines -> PLAN + "a\n".repeat(lines - (int) PLAN.lines().count()), 200_000);
  }

  @Test
  void aPlannedPathMayHave4096Characters() throws IOException {
    holds(
        length ->
            PLAN.replace("- a\n", "- " + "a/".repeat(2047) + "b".repeat(length - 4094) + "\n"),
        4096);
  }

  @Test
  void aPlanMayNest32Blocks() throws IOException {
    // The document itself counts as the first level of nesting.
    holds(depth -> PLAN + "> ".repeat(depth - 1) + "1\n", 32);
  }

  private void holds(IntFunction<String> plan, int limit) throws IOException {
    box.write("plan.md", plan.apply(limit)).sh("phax plans lint plan.md").ok();
    assertThat(
            box.write("plan.md", plan.apply(limit + 1))
                .sh("phax plans lint plan.md")
                .exits(1)
                .out())
        .contains("limit of " + limit);
  }
}
