package dev.phaxkit.phax.run;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.RunOrigin;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.Interruption;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A run that this process holds the lock of, with today's config. */
record Run(
    RunFolder folder,
    RunState state,
    Plan plan,
    Config config,
    RunOrigin origin,
    Repository repository,
    Progress progress) {

  void save() {
    folder.save(state);
  }

  /** Print what a step is doing. */
  void say(PhaseState phase, PhaseStep step, String detail) {
    progress.line("[" + phase.id + "] " + step + ": " + detail);
  }

  Phase phase(PhaseState phase) {
    return plan.phase(phase.id).orElseThrow();
  }

  /** Return a phase and those that follow it. */
  List<Phase> phasesFrom(PhaseState phase) {
    return plan.phases().subList(state.phases.indexOf(phase), state.phases.size());
  }

  Worktree worktree(PhaseState phase) {
    return new Worktree(repository, folder.worktree(phase.id));
  }

  /** Return the phases before one, the latest first. */
  List<PhaseState> before(PhaseState phase) {
    List<PhaseState> earlier =
        new ArrayList<>(state.phases.subList(0, state.phases.indexOf(phase)));
    Collections.reverse(earlier);
    return earlier;
  }

  /** Return the commit that a phase would be cut from now. */
  String startOf(PhaseState phase) {
    return before(phase).stream()
        .findFirst()
        .map(
            done ->
                repository
                    .tip(state.branch(done.id))
                    .orElseGet(() -> done.commit == null ? requireNonNull(done.base) : done.commit))
        .orElse(state.start);
  }

  /** List the branches of the phases before one that a commit does not descend from. */
  List<String> earlierBranchesMissingFrom(PhaseState phase, String commit) {
    List<String> command =
        new ArrayList<>(List.of("for-each-ref", "--no-merged=" + commit, "--sort=-refname"));
    command.add("--format=%(refname)");
    List<PhaseState> earlier = before(phase);
    earlier.forEach(done -> command.add("refs/heads/" + state.branch(done.id)));
    return earlier.isEmpty()
        ? List.of()
        : repository.git().run(command.toArray(String[]::new)).lines().toList();
  }

  /** Work through the phases that are left. A failure is saved, and says how to go on. */
  void finish() throws IOException {
    ChildJournal journal = ChildJournal.open(folder.childrenFile());
    Interruption.onSignal(() -> progress.warn("the run was interrupted", wayOn(List.of())));
    try (journal) {
      Optional<PhaseState> first = state.current();
      for (PhaseState done : first.map(this::before).orElse(List.of())) {
        if (worktree(done).isComplete()) {
          new Reconciler(this, done).requireNothingLeftBehind();
        }
      }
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
    RunEnding.lines(state, plan, repository.git()).forEach(progress::line);
  }

  private PhaxException stop(PhaxException cause) {
    state.stopped = Text.oneLine(cause.reason());
    List<String> details = new ArrayList<>(cause.details());
    try {
      noteProtectedPaths();
      save();
    } catch (UncheckedIOException e) {
      details.add("That could not be saved, so the run will be listed as interrupted.");
    }
    return new PhaxException(cause.exitCode(), cause.reason(), wayOn(details));
  }

  /** Follow some lines with where the logs and the work are, and the command to go on with. */
  private List<String> wayOn(List<String> details) {
    List<String> lines = new ArrayList<>(details);
    state.current().ifPresent(phase -> addPlaces(phase, lines));
    lines.add("Go on with: " + RunRenderer.resumeCommand(state));
    return lines;
  }

  /** Note how the protected paths stand, before a person gets the worktree back. */
  void noteProtectedPaths() {
    try {
      if (state.current().isPresent()) {
        new ProtectedChanges(this, state.current().get()).noteStop();
      }
    } catch (IOException | PhaxException e) {
      progress.warn("cannot read the protected paths, so your edits to them will not be exempt");
    }
  }

  private void addPlaces(PhaseState phase, List<String> details) {
    Path logs = folder.logs(phase.id);
    if (Files.isDirectory(logs)
        && details.stream().noneMatch(line -> line.contains(logs.toString()))) {
      details.add("The logs are in " + logs);
    }
    if (worktree(phase).exists()) {
      details.add("The work is in " + worktree(phase).path());
    }
  }
}
