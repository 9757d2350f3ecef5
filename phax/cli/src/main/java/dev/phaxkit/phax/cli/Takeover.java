package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.agent.AgentKind;
import dev.phaxkit.phax.run.RunOptions;
import dev.phaxkit.phax.run.Runner;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunLock;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.phax.store.Runs;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Give the terminal to a person, in a run's worktree. Each way returns its program's exit code. */
record Takeover(Workspace workspace, Config config, RunFolder folder, Terminal terminal) {
  /** Go on with a phase's conversation: by default, that of the latest phase that has begun. */
  int enter(Optional<String> phaseId) throws IOException {
    // Held throughout, so that no resume gives the same conversation a turn.
    RunLock lock = RunLock.take(folder.lockFile(), folder.name());
    try (lock) {
      RunState run = folder.load();
      List<PhaseState> begun = run.phases.stream().filter(phase -> phase.base != null).toList();
      PhaseState phase =
          begun.stream()
              .filter(each -> phaseId.isEmpty() || phaseId.get().equals(each.id))
              .reduce((first, second) -> second)
              .orElseThrow(
                  () ->
                      new PhaxException(
                          ExitCode.BAD_INPUT,
                          run.fullName()
                              + " has not begun "
                              + phaseId
                                  .map(id -> "a phase called " + Text.quote(id))
                                  .orElse("any phase")));
      Optional<AgentKind> agent =
          AgentKind.of(folder.loadPlan(run).phase(phase.id).orElseThrow().model());
      if (phase.session == null || agent.isEmpty()) {
        throw new PhaxException(
            ExitCode.FAILURE,
            phase.id + " has no conversation to enter",
            List.of("To work in the worktree: phax shell " + run.nameForShell()));
      }
      handOver();
      return start(
          agent.get().commandToEnter(phase.session), folder.worktree(phase.id), ExitCode.AGENT);
    }
  }

  int shell() throws IOException {
    Path worktree = new Runs(workspace, config).latestWorktree(folder.name());
    if (RunLock.isHeld(folder.lockFile())) {
      terminal.warn("the run is going, so whatever you change counts as the agent's work");
    } else {
      RunLock lock = RunLock.take(folder.lockFile(), folder.name());
      try (lock) {
        handOver();
      }
    }
    String shell = Objects.toString(System.getenv("SHELL"), "");
    return start(List.of(shell.isEmpty() ? "sh" : shell), worktree, ExitCode.FAILURE);
  }

  private void handOver() throws IOException {
    new Runner(workspace, config, terminal, RunOptions.DEFAULT).handOver(folder);
  }

  private int start(List<String> command, Path worktree, ExitCode ifMissing) throws IOException {
    if (!Files.isDirectory(worktree)) {
      throw PhaxException.git("the worktree " + worktree + " has been deleted");
    }
    Outcome outcome = Launch.of(command, worktree).attached().run();
    if (!(outcome.ending() instanceof Ending.Exited exited)) {
      throw new PhaxException(
          ifMissing, Failures.ofProcess(command.get(0), "", outcome).orElseThrow());
    }
    RunState run = folder.load();
    if (run.current().isPresent()) {
      terminal.printError("To gate your changes and go on: " + run.resumeCommand() + "\n");
    }
    return exited.code();
  }
}
