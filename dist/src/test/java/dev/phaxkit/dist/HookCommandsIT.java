package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The orient, brief, lint and gate commands, from arguments to request to exit code. */
class HookCommandsIT {
  private static final String STAMP = "{\"$schema\":\"https://docs.phax.run/schemas/";
  private static final String PLAN =
      """
      # Title
      ## phase-01 — Only
      Recommended model: claude-sonnet-5-5
      Recommended effort: medium
      ### Planned files to create
      - a.ts
      ### Planned files to edit
      - none
      ### Commit subject
      Add a
      """;

  private Sandbox box;

  @BeforeEach
  void declareEveryHook(@TempDir Path folder) throws Exception {
    box = Sandbox.in(folder);
    box.script("ask", "cat >.git/request; cat .git/answer")
        .write("src/keep", "")
        .write("plan.md", PLAN)
        .write(
            "phax.json",
            """
            {"orient": {"command": "./ask"}, "planAuditor": {"command": "./ask"},
             "brief": {"command": "./ask", "push": "findings"},
             "gateProfiles": {"a": [{"command": "./ask", "input": "gate-request", "output": "diagnostics"}]}}""")
        .commit();
  }

  @Test
  void orientTakesAnIdOrPathsFromTheCurrentDirectory() throws Exception {
    box.write(
        ".git/answer",
        """
        {"rows":[{"id":"r","title":"T","severity":"info","trigger":"x"}],"row":null}""");

    assertThat(box.sh("cd src && phax orient --file a.ts --file ../b.ts --file ./a.ts").ok().out())
        .isEqualTo("[info] r — T\n");
    assertThat(box.read(".git/request")).isEqualTo("{\"files\":[\"src/a.ts\",\"b.ts\"]}\n");
    assertThat(box.run("phax", "orient", "r", "--json").ok().out())
        .isEqualToIgnoringWhitespace("{\"row\":null}");
    assertThat(box.read(".git/request")).isEqualTo("{\"expand\":\"r\"}\n");
    box.run("phax", "orient").exits(2);
    box.run("phax", "orient", "r", "--file", "a").exits(2);
  }

  @Test
  void briefNeedsAPathOutsideAPhaseAndSendsThePhaseInsideOne() throws Exception {
    box.write(".git/answer", STAMP + "brief-report/0.21.0.json\",\"rules\":[],\"findings\":[]}");
    String phase =
        STAMP
            + "brief-request/0.20.0.json\",\"phase\":\"phase-01\",\"base\":\"abc\",\"terminal\":true,"
            + "\"phases\":[{\"id\":\"phase-01\",\"files\":[\"a.ts\"]}],\"files\":";

    assertThat(box.run("phax", "brief").exits(1).err()).contains("at least one path");
    box.write(".phax-context/brief-request.json", phase + "null}");
    assertThat(box.run("phax", "brief").ok().out()).isEqualTo("No brief for a.ts.\n");
    assertThat(box.read(".git/request")).isEqualTo(phase + "null}\n");
    box.run("phax", "brief", "src").ok();
    assertThat(box.read(".git/request")).isEqualTo(phase + "[\"src\"]}\n");
    box.write(".phax-context/brief-request.json", "{");
    assertThat(box.run("phax", "brief").exits(1).err()).contains("brief-request.json is damaged");
  }

  @Test
  void lintFailsOnAnErrorButNotOnAWarning() throws Exception {
    box.write(".git/answer", "{\"findings\":[{\"message\":\"m\",\"phases\":[]}]}");

    assertThat(box.sh("cd src && phax plans lint ../plan.md --json").ok().out())
        .isEqualToIgnoringWhitespace(
            """
        {"$schema":"https://docs.phax.run/schemas/plan-lint/0.43.0.json","plan":"../plan.md","findings":[{"severity":"warning","check":"advisory","phase":null,"message":"m"}]}""");
    box.write("a.ts", "");
    assertThat(box.run("phax", "plans", "lint", "plan.md").exits(1).out())
        .startsWith("plan.md: 1 error, 1 warning\n");
    box.run("phax", "plans", "lint", "gone.md").exits(2);
  }

  @Test
  void aGateWithNoPlanIsALastPhaseOverTheChangedFiles() throws Exception {
    String finding =
        """
        {"rule":"r","class":"completion","scopes":["s"],"location":{"file":"a"},"message":"m","repair":"x"}""";
    box.write(".git/answer", "{\"diagnostics\":[" + finding + "]}")
        .write("src/keep", "edited")
        .write("né w.ts", "");
    String head = box.sh("git rev-parse HEAD").ok().out().strip();

    assertThat(box.run("phax", "gate", "--json").exits(4).out())
        .isEqualToIgnoringWhitespace(
            "{\"verdict\":\"failed\",\"reason\":\"gate step `./ask` reported 1 failing finding\",\"failing\":["
                + finding
                + "],\"pending\":[]}");
    assertThat(box.read(".git/request"))
        .endsWith(
            head
                + "\",\"terminal\":true,\"phases\":[{\"id\":\"phase-01\",\"files\":[\"né w.ts\",\"src/keep\"]}]}\n");
    assertThat(box.run("phax", "gate", "--plan", "plan.md", "--phase", "phase-02").exits(2).err())
        .contains("it has phase-01");
    box.run("phax", "gate", "--plan", "plan.md").exits(2);
  }
}
