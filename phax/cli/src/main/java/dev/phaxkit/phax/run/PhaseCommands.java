package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.gate.ProjectCommand;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The project's setup and cleanup commands, in one phase's worktree. */
record PhaseCommands(Run run, PhaseState state, PhaseTree tree) {
  /** Run the setup commands that have not succeeded yet, or all of them if the list has changed. */
  void setUp() throws IOException {
    List<Command> commands = run.config().setup();
    List<String> texts = commands.stream().map(Command::text).toList();
    if (!texts.equals(state.setup)) {
      if (state.setupDone > 0 && !texts.isEmpty()) {
        removeLinksFromSetup();
      }
      state.setup = texts;
      state.setupDone = 0;
      run.save();
    }
    if (state.setupDone < commands.size()) {
      tree.keepingGitSettings(
          GitSettings.Undo.EVERYTHING,
          () -> {
            while (state.setupDone < commands.size()) {
              attempt(PhaseStep.SETUP, commands.get(state.setupDone));
              tree.branch.keepHead();
              state.setupDone++;
              run.save();
            }
            return state.setupDone;
          });
    }
  }

  void cleanUp() throws IOException {
    for (Command command : run.config().cleanup()) {
      // Cleanup may remove what setup installed, which another gate attempt would need.
      state.setup = List.of();
      tree.keepingGitSettings(
          GitSettings.Undo.EVERYTHING, () -> attempt(PhaseStep.CLEANUP, command));
    }
  }

  /** Run one command, and return the path of its log. */
  private Path attempt(PhaseStep step, Command command) throws IOException {
    run.say(state, step, command.text());
    Path log = run.folder().newAttempt(state.id, step.toString()).resolve("output.log");
    Authors.Recording recording =
        tree.authors.begin(
            tree.scan(), step == PhaseStep.SETUP ? Authors.Source.SETUP : Authors.Source.CLEANUP);
    Optional<String> failure;
    try {
      failure =
          ProjectCommand.run(
              step.toString(),
              command,
              tree.worktree.path(),
              log,
              launch -> launch.limit(run.options().stepLimit()));
    } finally {
      recording.finish(tree.scan());
    }
    if (failure.isPresent()) {
      List<String> details =
          new ArrayList<>(RunRenderer.excerpt(new String(Files.readAllBytes(log), UTF_8).lines()));
      details.add("Its output is in " + log);
      throw new PhaxException(ExitCode.FAILURE, failure.get(), details);
    }
    return log;
  }

  // Run twice, "ln -s" would write through the link that it made the first time.
  private void removeLinksFromSetup() throws IOException {
    TreeScan scan = tree.scan();
    for (Map.Entry<String, Authors.Source> entry : tree.authors.byproductsIn(scan).entrySet()) {
      String path = entry.getKey();
      if (entry.getValue() == Authors.Source.SETUP
          && scan.changes.get(path) == TreeScan.Kind.UNTRACKED
          && scan.isLink(path)) {
        Files.delete(scan.root.resolve(path));
      }
    }
  }
}
