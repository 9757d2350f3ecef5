package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.gate.GateResult;
import dev.phaxkit.core.gate.GateRunner;
import dev.phaxkit.core.gate.ProjectCommand;
import dev.phaxkit.core.gate.guard.Guard;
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
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * Prove that a finished branch passes its whole gate in a fresh checkout, with setup run again and
 * the run's own base. The last phase's worktree may hold files that the branch does not.
 */
record FreshCheckout(Run run, PhaseState last, PhaseTree tree) {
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
      fresh.remove();
    }
  }

  private boolean couldDiffer(String base, String tip) throws IOException {
    Config config = run.config();
    // The phase's setup ran before its changes, so it has not seen a changed manifest.
    if (!config.setup().isEmpty() || !tree.worktree.isComplete()) {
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
    settings.protecting(GitSettings.Undo.HOOKS, warn, () -> fresh.checkOut(tip));
    if (fresh.isSparse()) {
      fresh.include(run.filesKnownAt(last));
    }
    fresh.mark(request);
    Optional<PhaxException> failure =
        settings.protecting(GitSettings.Undo.EVERYTHING, warn, () -> setUp(fresh, folder));
    if (failure.isPresent()) {
      return failure;
    }
    List<String> lacking = lackedBy(fresh);
    GateRunner gate =
        new GateRunner(run.config(), fresh.path())
            .stepLimit(run.options().stepLimit())
            .logsIn(folder)
            .beforeStep((step, launch) -> say(step.command().text()));
    GateResult result = settings.protecting(GitSettings.Undo.HOOKS, warn, () -> gate.run(request));
    String text = PhaseGate.text(result, gate.lastLog());
    Files.writeString(folder.resolve("result.md"), text);
    say(RunRenderer.verdict(result, folder));
    last.history.add(
        result.passed()
            ? "The finished branch passed the whole gate again in a fresh checkout."
            : "In a fresh checkout: " + RunRenderer.failure(result));
    if (!result.passed()) {
      return Optional.of(
          stop(result.reason(), RunRenderer.excerpt(text.lines().skip(1)), lacking, folder));
    }
    nameRewrittenFiles(fresh);
    return Optional.empty();
  }

  private Optional<PhaxException> setUp(Worktree fresh, Path folder) throws IOException {
    int number = 0;
    for (Command command : run.config().setup()) {
      say(command.text());
      Path log = folder.resolve("setup-" + ++number + ".log");
      Optional<String> failure =
          ProjectCommand.run("setup", command, fresh.path(), log, run.options().stepLimit());
      if (failure.isPresent()) {
        List<String> output =
            RunRenderer.excerpt(new String(Files.readAllBytes(log), UTF_8).lines());
        return Optional.of(stop(failure.get(), output, lackedBy(fresh), folder));
      }
    }
    return Optional.empty();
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

  // A lockfile that setup has to rewrite would fail a stricter install, such as CI's.
  private void nameRewrittenFiles(Worktree fresh) throws IOException {
    Map<String, TreeScan.Kind> changes =
        new TreeMap<>(TreeScan.ofCheckout(fresh.path(), WatchedPaths.NONE).changes);
    changes.values().removeIf(kind -> kind != TreeScan.Kind.TRACKED);
    if (!changes.isEmpty()) {
      run.remark(
          last,
          "in a fresh checkout, setup or the gate rewrites these committed files: "
              + TreePaths.some(changes.keySet()));
    }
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
