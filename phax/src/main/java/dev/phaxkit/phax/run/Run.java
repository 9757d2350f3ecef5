package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
import dev.phaxkit.phax.Progress;
import dev.phaxkit.phax.UserFiles;
import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.plan.Plan;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A run that this process holds the lock of, with today's config. */
record Run(
    RunFolder folder,
    RunState state,
    Plan plan,
    Config config,
    RunRepository repository,
    Progress progress) {

  void save() {
    folder.save(state);
  }

  Worktree worktree(PhaseState phase) {
    return new Worktree(repository, folder.worktree(phase.id), state.branch(phase.id));
  }

  /** Return the phases before one, the latest first. */
  List<PhaseState> before(PhaseState phase) {
    List<PhaseState> earlier =
        new ArrayList<>(state.phases.subList(0, state.phases.indexOf(phase)));
    Collections.reverse(earlier);
    return earlier;
  }

  /** Work through the phases that are left. A failure is saved, and says how to go on. */
  void finish() throws IOException {
    ChildJournal journal = ChildJournal.open(folder.childrenFile());
    try (journal) {
      for (PhaseState phase : state.phases) {
        if (phase.step != PhaseStep.DONE) {
          new PhaseRun(this, phase).finish();
        }
      }
    } catch (PhaxException e) {
      throw stop(e);
    } catch (IOException e) {
      throw stop(new PhaxException(ExitCode.FAILURE, UserFiles.describe(e)));
    } catch (UncheckedIOException e) {
      throw stop(
          new PhaxException(ExitCode.FAILURE, UserFiles.describe(requireNonNull(e.getCause()))));
    }
    RunRenderer.ending(state).forEach(progress::line);
  }

  private PhaxException stop(PhaxException cause) {
    state.stopped = Text.oneLine(cause.reason());
    List<String> details = new ArrayList<>(cause.details());
    try {
      save();
    } catch (UncheckedIOException e) {
      details.add("That could not be saved, so the run will be listed as interrupted.");
    }
    details.add("Go on with: " + RunRenderer.resumeCommand(state));
    return new PhaxException(cause.exitCode(), cause.reason(), details);
  }
}
