package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a person reads and does around a run. */
class RunReviewIT {
  @TempDir Path temporary;

  @Test
  void theReviewLeadsWithWhatNeedsAPersonAndKeepsTheAgentsTextAsText() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.ts").onGate("grep -q ts-ignore a.ts");
    project.box.env("STAND_IN_CENTS", "25");
    project.onTurn(
        """
        case $KIND in
          fix) echo '// @ts-ignore' >a.ts; echo x >'<b>@team.txt' ;;
          handoff) printf '```\\n</details>\\n' >.phax-context/phase-handoff.md ;;
        esac""");

    assertThat(project.run().ok().out())
        .contains(
            "Cost: $0.75",
            "gh pr create --head phax/demo--phase-01 --base main --title Demo --body-file "
                + project.state("review-handoff.md"));
    Files.delete(project.state("review-handoff.md"));
    project.sh("phax review-handoff demo");

    assertThat(
            Files.readString(project.state("review-handoff.md"))
                .replaceAll("Time: \\w+\\. ", "")
                .replaceAll("\\b[0-9a-f]{10}\\b", "ID"))
        .isEqualTo(
            """
            # Demo

            **Finished.** `phax/demo--phase-01` passed the gate.

            1 phase from `ID`. Cost: $0.75.

            ## What needs a person

            - a.ts:1: `// @ts-ignore` suppresses a finding (phase-01)
            - changed but not planned: \\<b\\>`@team`.txt (phase-01)

            ## phase-01 — Step

            - Commit: ID feat: step 1 (2 files, +2 -0)
            - Agent: claude-sonnet-5-5 at medium. Cost: $0.75.
            - The gate failed: gate step `gate` exited with code 1
            - A fix turn changed \\<b\\>`@team`.txt, a.ts

            <details><summary>The agent's handoff</summary>

            ````
            ```
            </details>
            ````

            </details>
            """);
  }

  @Tag("slow")
  @Test
  void aHeldRunStopsAfterEachCommitButTheLastAndItsReviewSaysNotToMerge() throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt", "b.txt");

    project.box.sh("phax run mine --plan plan.md --hold").exits(13);
    assertThat(project.changedOn("phax/mine--phase-01")).containsExactly("a.txt");
    assertThat(project.sh("cat ~/.phax/kit/runs/demo.mine/review-handoff.md"))
        .contains("**Not finished: do not merge.**", "Not started.");
    project.sh("phax resume mine --yes");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "enter demo, --resume s-1",
    "enter-phase demo phase-01, --resume s-1",
    "shell demo, ''"
  })
  void whatAPersonChangesAfterTakingOverIsTheirsEvenAfterAKill(String command, String arguments)
      throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt").onGate("kill -KILL \"$(cat \"$BOX/phax\")\"");
    project.box.sh("echo $$ >../phax; exec phax run --plan plan.md").exits(137);
    project
        .onGate("")
        .box
        .script("../person/claude", "echo \"$*\"; echo lax >tsconfig.json; exit 42");

    Ran taken =
        project.box.sh("PATH=$BOX/person:$PATH SHELL=$BOX/person/claude phax " + command).exits(42);

    assertThat(taken.out()).isEqualTo(arguments + "\n");
    project.resume().ok();
    assertThat(project.changedOn(SmallProject.FIRST)).containsExactly("a.txt", "tsconfig.json");
  }

  @Tag("slow")
  @Test
  void aRunThatIsGoingCannotBeEntered() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt")
            .onGate("cd \"$BOX/repo\"; phax enter demo; [ $? = 7 ]");

    assertThat(project.run().ok().out()).doesNotContain("fix:");
  }

  @Tag("slow")
  @Test
  void aWorktreeKeepsThePhaxHomeThatItsRunStartedWith() throws IOException {
    SmallProject project =
        new SmallProject(temporary, "a.txt").onTurn("PHAX_HOME=/ phax validate >\"$BOX/seen\"");
    project.box.write("../elsewhere/config.json", "{\"orient\": {\"command\": \"echo mine\"}}");

    project.sh("PHAX_HOME=$BOX/elsewhere phax run --plan plan.md");

    assertThat(project.box.outside("elsewhere/kit/runs/demo.demo/run.json")).exists();
    assertThat(project.box.home().resolve(".phax")).doesNotExist();
    assertThat(project.box.read("../seen")).contains("echo mine");
    for (String value : List.of("", "relative", "/no/such/folder")) {
      assertThat(project.box.sh("PHAX_HOME=" + value + " phax ls").exits(2).err())
          .contains("PHAX_HOME");
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "echo \"gitdir: $BOX/repo/.git\" >.git",
        "rm -r .phax-context; ln -s \"$BOX/tmp\" .phax-context"
      })
  void aPhaseStopsIfItsAgentRedirectsTheWorktree(String change) throws IOException {
    SmallProject project = new SmallProject(temporary, "a.txt").onTurn(change);

    project.run().exits(3);
    assertThat(project.sh("git status --porcelain --branch; ls ../tmp")).isEqualTo("## main\n");
  }

  @Test
  void approveLintsAndCommitsThePlanAlone() throws IOException {
    SmallProject project = new SmallProject(temporary, "notes.txt");
    String draft = "---\nstatus: Draft\n---\n" + project.box.read("plan.md");
    project.box.write("plan.md", draft);

    assertThat(project.box.sh("phax artifact approve plan.md --by operator").exits(12).err())
        .contains("lint found 1 error", "notes.txt");
    project.box.write("plan.md", draft.replace("notes.txt", "a.txt"));
    assertThat(project.box.sh("phax artifact approve plan.md").exits(12).err()).contains("--by");
    project.sh("echo x >staged; git add staged; phax artifact approve plan.md --by machine:ci");

    assertThat(project.sh("git status --porcelain; git show HEAD:plan.md"))
        .startsWith("A  staged\n---\nstatus: Approved\napproved:\n  date: 2")
        .contains(
            "  baseline: \""
                + project.sh("git rev-parse HEAD~").substring(0, 7)
                + "\"\n---\n# Demo\n");
  }

  @Test
  void skillsAreInstalledOnceAndAnEditedOneIsKept() throws IOException {
    Sandbox box = Sandbox.in(temporary);
    String plan = ".claude/skills/phax-plan/SKILL.md";

    assertThat(box.sh("phax skills install --target claude").ok().out())
        .isEqualTo(plan + ": created\n.claude/skills/phax-provider/SKILL.md: created\n");
    String edited = box.read(plan).replace("phase", "stage");
    Ran again = box.write(plan, edited).sh("phax skills install --target claude").exits(2);

    assertThat(again.out()).endsWith("phax-provider/SKILL.md: already present\n");
    assertThat(box.read(plan)).isEqualTo(edited);
    assertThat(box.sh("phax publish-pr x").exits(2).err())
        .contains("has no publish-pr command", "gh pr create");
  }
}
