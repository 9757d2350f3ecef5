package dev.phaxkit.phax.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.Durations;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.phax.agent.Usage;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A run's review-handoff.md, which is fit to be the body of its pull request. */
public final class ReviewPage {
  /** GitHub takes 65,536 characters for a body. These keep the page below that. */
  private static final int HANDOFF_CHARACTERS = 30_000;

  private static final int LIST_CHARACTERS = 12_000;
  private static final int ITEM_CHARACTERS = 400;

  private final RunFolder folder;
  private final RunState run;
  private final Plan plan;
  private final Git git;
  private final List<String> blocks = new ArrayList<>();

  private ReviewPage(RunFolder folder, RunState run, Plan plan, Git git) {
    this.folder = folder;
    this.run = run;
    this.plan = plan;
    this.git = git;
  }

  /** Write the page, and return the things that it says need a person. */
  public static List<String> write(RunFolder folder, RunState run, Plan plan, Git git)
      throws IOException {
    List<String> things = Attention.in(run, plan, git);
    Disk.replace(
        folder.reviewFile(), new ReviewPage(folder, run, plan, git).text(things).getBytes(UTF_8));
    return things;
  }

  private String text(List<String> things) throws IOException {
    blocks.add("# " + Markdown.plain(plan.title()));
    blocks.add(standing());
    blocks.add("## What needs a person");
    if (things.isEmpty()) {
      blocks.add("Nothing was flagged.");
    }
    addList(things, LIST_CHARACTERS);
    for (PhaseState phase : run.phases) {
      addPhase(phase);
    }
    return String.join("\n\n", blocks) + "\n";
  }

  private String standing() {
    PhaseState current = run.current().orElse(null);
    Duration time =
        run.phases.stream().map(phase -> phase.time).reduce(Duration.ZERO, Duration::plus);
    String state =
        current == null
            ? "**Finished.** "
                + Markdown.code(run.latestBranch().orElseThrow())
                + " passed the gate"
            : "**Not finished: do not merge.** It is at the "
                + current.step
                + " step of "
                + current.id
                + (run.stopped == null
                    ? ""
                    : ", and stopped because "
                        + Markdown.plain(Text.clip(run.stopped, ITEM_CHARACTERS)));
    return state
        + ".\n\n"
        + Text.count(run.phases.size(), "phase")
        + " from "
        + Markdown.code(RunEnding.shortId(run.start))
        + ". "
        + spent(time, run.usage());
  }

  private void addPhase(PhaseState state) throws IOException {
    Phase phase = plan.phase(state.id).orElseThrow();
    blocks.add("## " + state.id + " — " + Markdown.plain(phase.title()));
    if (state.base == null) {
      blocks.add("Not started.");
      return;
    }
    List<String> items = new ArrayList<>();
    items.add(
        "Commit: "
            + RunEnding.commitOf(state, git)
                .orElse(
                    state.step.compareTo(PhaseStep.COMMIT) > 0
                        ? "none, since nothing changed"
                        : "none yet"));
    items.add(
        (phase.interactive()
                ? "Done by a person. "
                : "Agent: " + phase.model() + " at " + phase.effort() + ". ")
            + spent(state.time, state.usage));
    state.review.stream()
        .filter(Attention::countsTests)
        .forEach(note -> items.add("Tests: " + note.note()));
    items.addAll(state.history);
    addList(items, LIST_CHARACTERS / run.phases.size());
    Path handoff = folder.handoff(state.id);
    if (Files.exists(handoff)) {
      String note = Text.withoutControls(new String(Files.readAllBytes(handoff), UTF_8)).strip();
      blocks.add("<details><summary>The agent's handoff</summary>");
      blocks.add(Markdown.block(Text.clip(note, HANDOFF_CHARACTERS / run.phases.size())));
      blocks.add("</details>");
    }
  }

  private void addList(List<String> items, int characters) {
    List<String> lines = new ArrayList<>();
    int room = characters;
    while (lines.size() < items.size() && room > 0) {
      String line = "- " + Markdown.plain(Text.clip(items.get(lines.size()), ITEM_CHARACTERS));
      lines.add(line);
      room -= line.length();
    }
    if (lines.size() < items.size()) {
      lines.add("- " + Text.andMore(items.size() - lines.size()));
    }
    if (!lines.isEmpty()) {
      blocks.add(String.join("\n", lines));
    }
  }

  // An agent may report no price or no tokens, and an older format of a run's state kept none of
  // the three.
  private static String spent(Duration time, Usage usage) {
    return ((time.toSeconds() == 0 ? "" : "Time: " + Durations.text(time) + ". ")
        + (usage.tokens().isEmpty() ? "" : "Tokens: " + usage.tokens() + ". ")
        + (usage.dollars() > 0
            ? "Cost: " + Usage.money(usage.dollars()) + "."
            : "No price was reported."));
  }
}
