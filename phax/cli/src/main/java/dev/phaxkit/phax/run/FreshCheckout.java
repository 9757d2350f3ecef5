package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.core.gate.ProjectCommand;
import dev.phaxkit.core.gate.guard.Guard;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Leftovers;
import dev.phaxkit.core.tree.Authors;
import dev.phaxkit.core.tree.FileChanges;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.MergedBase;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.core.tree.Worktree;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.phax.store.PhaseStep;
import dev.phaxkit.schemas.gate.GateRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Prove that a finished branch passes its whole gate in a fresh checkout, with setup run again and
 * the run's own base. The last phase's worktree may hold files that the branch does not.
 */
record FreshCheckout(Run run, PhaseState last, PhaseTree tree) {
  /** What a test compares with. If the gate writes it anew, that test has checked nothing. */
  private static final Pattern SNAPSHOT =
      Pattern.compile(
          "(?:^|/)(?:__snapshots__|snapshots)/|\\.(?:snap|ambr|golden)$|\\.approved\\.");

  Next prove() throws IOException {
    Git git = run.repository().git();
    String tip = run.endOf(last);
    String base =
        new MergedBase(git, text -> run.warn(last, text))
            .of(run.state().start, tip, run.mainBranches());
    if (!couldDiffer(base, tip)) {
      return Next.is(PhaseStep.DONE);
    }
    Worktree fresh = new Worktree(run.repository(), run.folder().freshCheckout(last.id));
    GitSettings settings = run.folder().gitSettings(run.repository(), fresh.path());
    try {
      Optional<PhaxException> failure =
          tryIn(fresh, settings, tip, run.plan().gateRequest(run.phase(last), base));
      return failure.isPresent()
          ? Next.stopBefore(PhaseStep.PROOF, failure.get())
          : Next.is(PhaseStep.DONE);
    } finally {
      leftovers().end();
      fresh.remove();
    }
  }

  private boolean couldDiffer(String base, String tip) throws IOException {
    Config config = run.config();
    // The phase's setup ran before its changes, so it has not seen a changed manifest.
    if (!config.setup().isEmpty() || !tree.worktree.isComplete()) {
      return true;
    }
    // Since the gate passed, a file that it needed may have been deleted, or the config changed.
    if (!last.passedOnTreeAlone.equals(run.gateCommands())) {
      return true;
    }
    Path root = tree.worktree.path();
    boolean terminalStepSawLess =
        config.gateSteps().stream().anyMatch(step -> step.firing() == GateStep.Firing.TERMINAL)
            && !base.equals(tree.base(tip));
    return terminalStepSawLess
        || !tree.worktree.holdsOnlyItsCommit(tree.scan())
        || Guard.of(config, Optional.empty()).gateUsesGit(FileChanges.reader(root));
  }

  private Optional<PhaxException> tryIn(
      Worktree fresh, GitSettings settings, String tip, GateRequest request) throws IOException {
    Path folder = run.folder().newAttempt(last.id, "proof");
    Consumer<String> warn = text -> run.warn(last, text);
    say("the whole gate again, in a fresh checkout");
    IoAction<Optional<PhaxException>> prepare =
        () -> {
          settings.protecting(GitSettings.Undo.HOOKS, warn, () -> fresh.checkOut(tip));
          fresh.include(run.filesKnownAt(last));
          fresh.mark(request);
          return settings.protecting(GitSettings.Undo.EVERYTHING, warn, () -> setUp(fresh, folder));
        };
    Optional<PhaxException> failure = prepare.run();
    // The last phase has no cleanup, so a service that its setup started may be in the way.
    if (failure.isPresent()
        && !last.setup.isEmpty()
        && !run.config().cleanup().isEmpty()
        && tree.worktree.isComplete()) {
      say("setup failed, so it is tried again after the last phase's cleanup");
      new PhaseCommands(run, last, tree).cleanUp();
      failure = prepare.run();
    }
    if (failure.isEmpty()) {
      failure =
          settings.protecting(GitSettings.Undo.HOOKS, warn, () -> gate(fresh, request, folder));
    }
    settings
        .protecting(
            GitSettings.Undo.EVERYTHING,
            warn,
            () -> runAll("cleanup", run.config().cleanup(), fresh, folder))
        .ifPresent(warn);
    return failure;
  }

  private Optional<PhaxException> gate(Worktree fresh, GateRequest request, Path folder)
      throws IOException {
    List<String> lacking = lackedBy(fresh);
    GateRunner gate =
        new GateRunner(run.config(), fresh.path())
            .logsIn(folder)
            .beforeStep(
                (step, launch) -> {
                  say(step.command().text());
                  bounded(launch);
                });
    GateResult result = gate.run(request);
    String text = PhaseGate.text(result, gate.lastLog());
    Files.writeString(folder.resolve("result.md"), text);
    say(RunRenderer.verdict(result, folder));
    if (!result.passed()) {
      last.history.add("In a fresh checkout: " + RunRenderer.failure(result));
      return Optional.of(
          stop(result.reason(), RunRenderer.excerpt(text.lines().skip(1)), lacking, folder));
    }
    List<String> stale = staleFilesIn(fresh);
    if (!stale.isEmpty()) {
      return Optional.of(
          new PhaxException(
              ExitCode.GATE,
              "the finished branch passes in a fresh checkout only after setup or the gate has written "
                  + TreePaths.some(stale),
              List.of(
                  "A lockfile or a snapshot that is not committed as it should be would fail in CI.",
                  "Run setup and the gate in the worktree, read those files, and commit them there.")));
    }
    last.history.add("The finished branch passed the whole gate again in a fresh checkout.");
    return Optional.empty();
  }

  private Optional<PhaxException> setUp(Worktree fresh, Path folder) throws IOException {
    Optional<String> failure = runAll("setup", run.config().setup(), fresh, folder);
    if (failure.isEmpty()) {
      return Optional.empty();
    }
    String output = new String(Files.readAllBytes(folder.resolve("setup.log")), UTF_8);
    return Optional.of(
        stop(failure.get(), RunRenderer.excerpt(output.lines()), lackedBy(fresh), folder));
  }

  /** Run commands until one fails, and say why it did. The log is that of the last one to run. */
  private Optional<String> runAll(String kind, List<Command> commands, Worktree fresh, Path folder)
      throws IOException {
    for (Command command : commands) {
      say(command.text());
      Optional<String> failure =
          ProjectCommand.run(
              kind, command, fresh.path(), folder.resolve(kind + ".log"), this::bounded);
      if (failure.isPresent()) {
        return failure;
      }
    }
    return Optional.empty();
  }

  private Launch bounded(Launch launch) {
    return launch.limit(run.options().stepLimit()).environment(leftovers()::mark);
  }

  private Leftovers leftovers() {
    return run.folder().leftovers();
  }

  /**
   * List what the last phase's worktree has and the fresh one lacks, the agent's own files first.
   */
  private List<String> lackedBy(Worktree fresh) throws IOException {
    if (!tree.worktree.isComplete()) {
      return List.of();
    }
    TreeScan scan = tree.scan();
    Set<String> paths = new LinkedHashSet<>(tree.authors.ignoredWorkIn(scan));
    paths.addAll(scan.changes.keySet());
    paths.addAll(tree.worktree.uncommittedEntries());
    return paths.stream()
        .filter(path -> !Files.exists(fresh.path().resolve(path), NOFOLLOW_LINKS))
        .toList();
  }

  /**
   * List the committed files that were rewritten, and the snapshots that were made. What setup
   * rewrote before the run had changed anything is not the run's doing.
   */
  private List<String> staleFilesIn(Worktree fresh) throws IOException {
    Authors atTheStart = run.folder().authors(run.state().phases.get(0).id);
    return TreeScan.ofCheckout(fresh.path(), WatchedPaths.NONE).changes.entrySet().stream()
        .filter(
            change ->
                change.getValue() == TreeScan.Kind.TRACKED
                    || SNAPSHOT.matcher(change.getKey()).find())
        .map(Map.Entry::getKey)
        .filter(path -> !atTheStart.setupWrote(path))
        .toList();
  }

  private PhaxException stop(String reason, List<String> output, List<String> lacking, Path folder)
      throws IOException {
    List<String> details = new ArrayList<>(output);
    if (lacking.isEmpty()) {
      details.add(
          "It lacks no file of the worktree. But its setup saw the finished branch, and its steps compared with the start of the run.");
      details.add("Fix the cause in the worktree. A resume gates and commits that.");
    } else {
      details.add(
          "The fresh checkout lacks these, which the worktree has: " + TreePaths.some(lacking));
      details.add(
          "Commit what the branch needs there, with `git add --force` if git ignores it, or have commands.setup make it.");
      TreeScan scan = tree.scan();
      last.ignoredWork =
          tree.authors.ignoredWorkIn(scan).stream().filter(lacking::contains).toList();
    }
    details.add("The attempt is in " + folder);
    return new PhaxException(
        ExitCode.GATE, "the finished branch fails in a fresh checkout: " + reason, details);
  }

  private void say(String detail) {
    run.say(last, PhaseStep.PROOF, detail);
  }
}
