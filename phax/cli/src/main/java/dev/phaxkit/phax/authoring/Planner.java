package dev.phaxkit.phax.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigWarnings;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.plan.PlanFault;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.process.Leftovers;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.agent.Activity;
import dev.phaxkit.phax.agent.Agent;
import dev.phaxkit.phax.agent.Turn;
import dev.phaxkit.phax.agent.TurnResult;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A read-only agent session that answers with a plan. */
public record Planner(Workspace workspace, Config config, String model, Effort effort) {
  public static final String DEFAULT_MODEL = "claude-opus-5-5";

  /** Ask for a plan, once more if the first does not parse, and commit it. */
  public void write(PlanFile file, String brief, Progress progress) throws IOException {
    Optional<String> problem =
        config.isIsolated()
            ? Optional.of(ConfigWarnings.NO_SANDBOX)
            : Agent.problem(model, workspace.root());
    if (problem.isPresent()) {
      throw new PhaxException(ExitCode.PREFLIGHT, "preflight: " + problem.get());
    }
    new Repository(workspace.root()).requireIdentity();
    PlanningPrompt prompt =
        new PlanningPrompt(
            config.hook(Hooks.ARCHITECTURE).isPresent(), !config.assignments().isEmpty());
    Path drafts = Files.createDirectories(config.stateRoot().resolve("kit").resolve("authoring"));
    Files.writeString(drafts.resolve(".gitignore"), "*\n");
    Path folder = Files.createTempDirectory(drafts, Path.of(file.name()).getFileName() + "-");

    Interruption.waitForThisThread();
    progress.line("Planning with " + model + " at " + effort);
    Agent.Listener listener =
        new Agent.Listener() {
          @Override
          public void onActivity(Activity activity) {
            if (activity.isAction()) {
              progress.line(activity.line());
            }
          }

          @Override
          public void warn(String text) {
            progress.warn(text);
          }
        };
    String opening =
        prompt.text(
            brief, PlanningRules.text(config), PlanFile.skeleton("The plan's title", config));
    Turn turn = turn(prompt, null, opening, folder.resolve("turn-01"));
    TurnResult reply = Agent.take(turn, listener);
    String draft = PlanFile.draft(reply.orFail(turn));
    List<String> faults = faults(draft);
    if (!faults.isEmpty()) {
      progress.line("The plan does not parse, so the planner gets one more turn");
      String correction = PlanningPrompt.correction(draft, faults);
      String text = reply.session() == null ? opening + "\n" + correction : correction;
      turn = turn(prompt, reply.session(), text, folder.resolve("turn-02"));
      reply = Agent.take(turn, listener);
      if (reply.status() == TurnResult.Status.CONVERSATION_LOST) {
        progress.line(
            "The agent no longer has that session, so a new one is told everything again");
        turn = turn(prompt, null, opening + "\n" + correction, folder.resolve("turn-03"));
        reply = Agent.take(turn, listener);
      }
      draft = PlanFile.draft(reply.orFail(turn));
      faults = faults(draft);
    }
    if (!faults.isEmpty()) {
      Path kept = Files.write(folder.resolve("plan.md"), draft.getBytes(UTF_8));
      throw new PhaxException(
          ExitCode.AGENT,
          "the planner's second answer is not a valid plan either; it is kept in " + kept,
          faults);
    }
    file.write(draft);
    file.commit();
    progress.line("Created and committed " + file.name());
  }

  private Turn turn(PlanningPrompt prompt, @Nullable String session, String text, Path folder)
      throws IOException {
    return new Turn(
        model,
        effort,
        prompt.access(),
        workspace.root(),
        session,
        text,
        Files.createDirectory(folder),
        config.stateRoot(),
        new Leftovers(folder.toString()),
        Map.of(),
        Turn.Limits.DEFAULT);
  }

  private static List<String> faults(String draft) {
    return PlanReader.read(draft).faults().stream().map(PlanFault::toString).toList();
  }
}
