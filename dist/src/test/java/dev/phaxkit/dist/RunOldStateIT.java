package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that was saved in an older format resumes. Each sample stopped in its second phase. */
class RunOldStateIT {
  private static final Path SAMPLE = ThreePhases.RESOURCES.resolve("run-state-1");
  private static final String COMMIT = "git add .; git commit -qm 'feat: add the invoice'";

  @TempDir Path temporary;
  private ThreePhases project;
  private String toWorktree;

  @BeforeEach
  void restoreTheSample() throws IOException {
    project = new ThreePhases(temporary);
    String worktree = Sandbox.quote(project.state("worktrees/phase-02"));
    toWorktree = "cd " + worktree + "; ";
    Files.createDirectories(project.state(""));
    project.box.run("cp", "-R", SAMPLE + "/run/.", project.state("").toString()).ok();
    project.sh("git fast-import --quiet <" + Sandbox.quote(SAMPLE.resolve("commits.txt")));
    project.sh("git worktree add -q " + worktree + " phax/add-invoices--phase-02");
    project.box.write(
        "phax.json",
        """
        {"name": "acme",
         "gateProfiles": {"first": [{"command": "true"}], "second": [{"command": "false"}]}}
        """);
  }

  @Test
  void itGoesOnInTheSameSessionWithTheFirstGateProfile() throws IOException {
    Path plan = project.state("plan.md");
    Files.writeString(
        plan,
        Files.readString(plan).replace("## phase-01", "## Gate profile\nsecond\n\n## phase-01"));

    Ran ran = project.resume().ok();

    assertThat(ran.out()).contains("[phase-02] fix: turn 1 of 1", "- billing: Check the rounding.");
    assertThat(ran.err()).contains("keeps the first one");
    assertThat(project.turns())
        .startsWith("claude phase-02 fix s-3", "claude phase-02 handoff s-3");
    assertOneCommitPerPhase();
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "worktree,none",
    "setup,none",
    "agent,none",
    "gate,written",
    "commit,written",
    "commit,committed",
    "handoff,committed",
    "cleanup,committed"
  })
  void itFinishesFromEachStep(String step, String work) throws IOException {
    if (!work.equals("none")) {
      project.sh(toWorktree + "echo x >invoice.txt; " + (work.equals("committed") ? COMMIT : ":"));
    }
    Path file = project.state("run.json");
    String state = Files.readString(file).replace("\"fix\"", '"' + step + '"');
    if (step.equals("handoff") || step.equals("cleanup")) {
      String head = project.sh(toWorktree + "git rev-parse HEAD").strip();
      state = state.replaceFirst("\"commit\": null", "\"commit\": \"" + head + '"');
    }
    Files.writeString(file, state);

    project.resume().ok();

    assertOneCommitPerPhase();
  }

  @Test
  void version2GoesOnAndGetsAReviewThoughItsAgentHadChangedACheck() throws IOException {
    project
        .box
        .run(
            "cp",
            ThreePhases.RESOURCES + "/run-state-2/run.json",
            project.state("run.json").toString())
        .ok();
    project.sh(toWorktree + "echo {} >tsconfig.json");

    project.resume().ok();

    assertOneCommitPerPhase();
    assertThat(Files.readString(project.state("review-handoff.md")))
        .contains("**Finished.**", "tsconfig.json", "the run began before that failed the gate");
  }

  private void assertOneCommitPerPhase() throws IOException {
    assertThat(project.sh("git log --format=%s phax/add-invoices--phase-03"))
        .isEqualTo("feat: add the adapter\nfeat: add the invoice\nfeat: add the port\nStart\n");
  }
}
