package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.phax.review.RunEnding;
import dev.phaxkit.phax.store.ChildJournal;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Take a run through the phases that are left. A failure is saved, and says how to continue. */
record RunDriver(Run run) {
  void finish() throws IOException {
    RunState state = run.state();
    ChildJournal journal = ChildJournal.open(run.folder().childrenFile());
    Interruption.waitForThisThread();
    try (journal) {
      for (PhaseState done : state.current().map(state::before).orElse(List.of())) {
        if (run.worktree(done).isComplete()) {
          new PhaseTree(run, done).requireNothingLeftBehind();
        }
      }
      for (PhaseState phase : state.phases) {
        if (phase.step != PhaseStep.DONE) {
          new PhaseRun(run, phase).finish();
        }
      }
    } catch (Interruption.Signalled e) {
      throw stop(new PhaxException(ExitCode.INTERRUPTED, "the run was interrupted"));
    } catch (PhaxException e) {
      throw stop(e);
    } catch (IOException e) {
      throw stop(new PhaxException(ExitCode.FAILURE, UserFiles.describe(e)));
    } catch (UncheckedIOException e) {
      throw stop(
          new PhaxException(ExitCode.FAILURE, UserFiles.describe(requireNonNull(e.getCause()))));
    }
    RunEnding.lines(run.folder(), state, run.plan(), run.repository().git(), run.writeReview())
        .forEach(run.progress()::line);
  }

  /** Give the worktree of the phase under way to a person. */
  void handOver() {
    PhaseState phase = run.state().current().orElse(null);
    try {
      if (phase != null && phase.base != null && run.worktree(phase).isComplete()) {
        new PhaseGuard(run, phase, new PhaseTree(run, phase)).handOver();
      }
    } catch (IOException | PhaxException e) {
      run.progress()
          .warn("cannot read the worktree, so a resume will not know your edits from the agent's");
    }
  }

  /** Save a stop, and return its cause with the lines that say how to continue. */
  PhaxException stop(PhaxException cause) {
    RunState state = run.state();
    state.stopped = cause.exitCode() == ExitCode.INTERRUPTED ? null : Text.oneLine(cause.reason());
    List<String> details = new ArrayList<>(cause.details());
    try {
      handOver();
      run.save();
    } catch (UncheckedIOException e) {
      details.add("That could not be saved, so the run will be listed as interrupted.");
    }
    state.current().ifPresent(phase -> addCheckChanges(phase, details));
    try {
      run.writeReview();
      details.addAll(RunEnding.costAndReview(run.folder(), state));
    } catch (IOException | PhaxException e) {
      details.add("Its review could not be written.");
    }
    state.current().ifPresent(phase -> addPlaces(phase, details));
    details.add(
        "Go on with: "
            + state.resumeCommand()
            + run.options().flagsToGoOn(state.usage().dollars()));
    return new PhaxException(cause.exitCode(), cause.reason(), details);
  }

  // Whatever the cause of the stop, --accept would take these, so a person must see them.
  private void addCheckChanges(PhaseState phase, List<String> details) {
    if (phase.checkChanges.isEmpty()) {
      return;
    }
    PhaseGuard guard = new PhaseGuard(run, phase, new PhaseTree(run, phase));
    if (!details.containsAll(guard.advice())) {
      guard.failing().forEach(change -> details.add("- " + change.text()));
      details.addAll(guard.advice());
    }
  }

  private void addPlaces(PhaseState phase, List<String> details) {
    Path logs = run.folder().logs(phase.id);
    if (Files.isDirectory(logs)
        && details.stream().noneMatch(line -> line.contains(logs.toString()))) {
      details.add("The logs are in " + logs);
    }
    if (run.worktree(phase).exists()) {
      details.add("The work is in " + run.worktree(phase).path());
    }
  }
}
