package dev.phaxkit.phax.run;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.gate.ProjectCommand;
import dev.phaxkit.phax.run.Byproducts.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The project's setup and cleanup commands, in one phase's worktree. */
record PhaseCommands(Run run, PhaseState state, Reconciler tree) {
  /** Run the setup commands that have not succeeded yet, or all of them if the list has changed. */
  void setUp() throws IOException {
    List<Command> commands = run.config().setup();
    List<String> texts = commands.stream().map(Command::text).toList();
    if (!texts.equals(state.setup)) {
      if (state.setupDone > 0 && !texts.isEmpty()) {
        tree.removeLinksFromSetup();
      }
      state.setup = texts;
      state.setupDone = 0;
    }
    while (state.setupDone < commands.size()) {
      Command command = commands.get(state.setupDone);
      Optional<PhaxException> failure =
          new ProtectedChanges(run, state).allowing(() -> attempt(PhaseStep.SETUP, command));
      tree.keepHead();
      if (failure.isPresent()) {
        throw failure.get();
      }
      state.setupDone++;
      run.save();
    }
  }

  void cleanUp() throws IOException {
    for (Command command : run.config().cleanup()) {
      // Cleanup may remove what setup installed, which another gate attempt would need.
      state.setup = List.of();
      Optional<PhaxException> failure = attempt(PhaseStep.CLEANUP, command);
      if (failure.isPresent()) {
        throw failure.get();
      }
    }
  }

  private Optional<PhaxException> attempt(PhaseStep step, Command command) throws IOException {
    run.say(state, step, command.text());
    Path log = run.folder().newAttempt(state.id, step.toString()).resolve("output.log");
    return tree.recording(
            step == PhaseStep.SETUP ? Source.SETUP : Source.CLEANUP,
            () -> ProjectCommand.run(step.toString(), command, run.worktree(state).path(), log))
        .map(
            reason ->
                new PhaxException(ExitCode.FAILURE, reason, List.of("Its output is in " + log)));
  }
}
