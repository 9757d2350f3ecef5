package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.process.EndsBuffer;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.core.tree.GitSettings;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A worktree with the user's uncommitted changes in it. */
public final class Rehearsal {
  private static final int SHOWN_LOG_LINES = 10;

  /** The limit that a run gives a setup command or a gate step by default. */
  private static final Duration LIMIT = Duration.ofMinutes(60);

  private final Workspace checkout;
  private final RehearsalFolder folder;
  private final RehearsalTree tree;
  private final Set<String> pathsLeftOut;
  private final List<String> changedRepositories;

  private Rehearsal(
      Workspace checkout, List<String> needed, Function<TreeFiles, Set<String>> leftOut) {
    this.checkout = checkout;
    UncommittedChanges changes = UncommittedChanges.in(checkout);
    changedRepositories = changes.repositories();
    folder = new RehearsalFolder(gitDirectory(checkout));
    try {
      List<String> paths = Stream.concat(needed.stream(), changes.paths().stream()).toList();
      tree = keepingHooks(() -> new RehearsalTree(checkout, folder.worktree(), paths));
      pathsLeftOut = leftOut.apply(tree.files());
      tree.carryIn(changes.only(path -> !pathsLeftOut.contains(path)));
    } catch (RuntimeException e) {
      folder.close();
      throw e;
    }
  }

  /**
   * Check out a worktree, do some work in it, and remove it. Setup has not run in it yet.
   *
   * @param needed the files that it must hold even if the checkout is sparse
   * @param leftOut given the last commit's files, names the uncommitted changes not to carry in
   */
  public static <T> T of(
      Workspace checkout,
      List<String> needed,
      Function<TreeFiles, Set<String>> leftOut,
      Function<Rehearsal, T> work) {
    return TidyThread.run(
        () -> {
          Rehearsal rehearsal = new Rehearsal(checkout, needed, leftOut);
          try {
            return work.apply(rehearsal);
          } finally {
            rehearsal.folder.close();
          }
        });
  }

  /** Remove the worktrees that killed checks have left in a repository. */
  public static void removeAbandoned(Workspace checkout) {
    try {
      RehearsalFolder.removeAbandoned(gitDirectory(checkout));
    } catch (IOException ignored) {
      // It may be another user's, and this check's verdicts do not depend on it.
    }
  }

  public RehearsalTree tree() {
    return tree;
  }

  public TreeFiles checkout() {
    return new TreeFiles(checkout.root());
  }

  public Set<String> pathsLeftOut() {
    return pathsLeftOut;
  }

  /** Return the submodules and nested repositories whose changes are not in the worktree. */
  public List<String> changedRepositories() {
    return changedRepositories;
  }

  /** Run {@code commands.setup}. If a command fails, return why and the end of its log. */
  public List<String> setUp(List<PlannedPhase> plan) {
    tree.mark(new GateRequest(plan.get(0).id(), tree.base(), plan.size() == 1, plan));
    for (Command command : ConfigFiles.load(checkout).setup()) {
      Outcome outcome =
          folder.keepingGitSettings(
              GitSettings.Undo.EVERYTHING, () -> run(command, launch -> launch));
      Optional<String> failure =
          Failures.ofProcess(
              "setup command " + Markdown.code(command.text()), command.text(), outcome);
      if (failure.isPresent()) {
        return withEndOfLog(failure.get(), outcome.stdoutText());
      }
    }
    return List.of();
  }

  /** Run a gate step that is judged by its exit code, as one phax would. */
  public Outcome runLogStep(GateStep step, GateRequest request, Dialect dialect) {
    Request sent =
        (step.getsGateRequest() ? Request.of(GateFormat.REQUEST.write(request)) : Request.NONE)
            .withBase(dialect instanceof Dialect.ThisPhax ? request.base() : "");
    return keepingHooks(() -> run(step.command(), sent::addTo));
  }

  /** Run a program in the worktree, and put the user's git hooks back if it changed them. */
  public <T> T keepingHooks(IoAction<T> action) {
    return folder.keepingGitSettings(GitSettings.Undo.HOOKS, action);
  }

  /** Say which of the checkout's ignored files a provider may lack here, and how to supply it. */
  public List<String> likelyMissing(List<String> command, Outcome outcome) {
    return new MissingFiles(checkout(), tree.onlyInTheCheckout()).explain(command, outcome);
  }

  /** Return a reason, followed by the last lines of a log. */
  public static List<String> withEndOfLog(String reason, String log) {
    List<String> printed = log.lines().filter(line -> !line.isBlank()).toList();
    return Stream.concat(
            Stream.of(reason), printed.stream().skip(Math.max(0, printed.size() - SHOWN_LOG_LINES)))
        .map(line -> Text.clip(line, 300))
        .toList();
  }

  /** Run one of the project's own commands. The outcome's stdout holds both of its streams. */
  private Outcome run(Command command, UnaryOperator<Launch> adjust) {
    EndsBuffer log = new EndsBuffer(256 << 10);
    Outcome outcome =
        adjust
            .apply(Launch.of(command.words(), tree.files().root()))
            .limit(LIMIT)
            .stdoutTo(log)
            .stderrTo(log)
            .run();
    return new Outcome(outcome.ending(), log.text().getBytes(UTF_8), "", outcome.duration());
  }

  private static Path gitDirectory(Workspace checkout) {
    Path usual = checkout.root().resolve(".git");
    return Files.isDirectory(usual)
        ? usual
        : checkout.root().resolve(checkout.git().run("rev-parse", "--git-common-dir"));
  }
}
