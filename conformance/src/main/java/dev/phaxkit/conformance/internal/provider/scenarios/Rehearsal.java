package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one worktree and the one setup that serve a whole check. Neither starts until it is needed.
 */
final class Rehearsal implements AutoCloseable {
  private static final int SHOWN_LOG_LINES = 10;
  private static final Pattern SCRIPT_NAME =
      Pattern.compile("(?<![\\w-])[\\w-]++\\.(?:[cm]?[jt]s|sh|py|rb|pl)\\b");

  private final CheckedRepository repository;
  private final List<String> planned;
  private final Function<TreeFiles, Set<String>> leftOut;
  private final List<Consumer<RehearsalTree>> beforeSetup = new ArrayList<>();
  private final Once<RehearsalTree> tree = new Once<>(this::checkOut);
  private final Once<Verdict> setup = new Once<>(this::runSetup);
  private final Lazy<MissingFiles> missing = new Lazy<>(() -> tree.get().missingFiles());
  private final Map<Session, String> unusable = new HashMap<>();
  private @Nullable RehearsalFolder folder;
  private Set<String> pathsLeftOut = Set.of();
  private List<String> changedRepositories = List.of();

  /**
   * Plan a rehearsal.
   *
   * @param planned the files that the worktree must hold even if the checkout is sparse
   * @param leftOut given the last commit's files, names the uncommitted changes not to carry in
   */
  Rehearsal(
      CheckedRepository repository,
      List<String> planned,
      Function<TreeFiles, Set<String>> leftOut) {
    this.planned = planned;
    this.repository = repository;
    this.leftOut = leftOut;
  }

  CheckedRepository repository() {
    return repository;
  }

  TreeFiles checkout() {
    return new TreeFiles(repository.root());
  }

  Set<String> pathsLeftOut() {
    return pathsLeftOut;
  }

  /** Add a line that names the submodules and nested repositories whose changes were not tried. */
  Verdict namingChangedRepositories(Verdict verdict) {
    if (changedRepositories.isEmpty()) {
      return verdict;
    }
    String line =
        "Changes inside another repository are not copied into the worktree: "
            + Text.firstFew(changedRepositories, 5);
    return verdict.withMessage((verdict.message() + "\n" + line).strip());
  }

  /** Have some calls made in the worktree before setup has run there. */
  void beforeSetup(Consumer<RehearsalTree> calls) {
    beforeSetup.add(calls);
  }

  Verdict setupVerdict() {
    return setup.get();
  }

  /** Return the worktree once setup has succeeded in it, or skip the case. */
  RehearsalTree ready() {
    if (setup.get().isFinding()) {
      throw Halt.skip("Not tried: setup failed in the worktree. See rehearsal/setup.");
    }
    return tree.get();
  }

  /** Call a provider in the worktree, unless it has timed out there before. */
  SeenAnswer call(Session session, Request request, boolean isEvidence) {
    String reason = unusable.get(session);
    if (reason != null) {
      throw Halt.skip(reason);
    }
    TreeFiles files = tree.get().files();
    JudgedCall call =
        isEvidence
            ? session.askIn(files.root(), request)
            : session.attemptIn(files.root(), request);
    if (isEvidence && call.outcome().ending() instanceof Ending.TimedOut) {
      unusable.put(
          session, "Not tried: " + session.subject().name() + " timed out in the worktree.");
    }
    return SeenAnswer.of(session, call, files);
  }

  /**
   * Name the file that a provider is likely to miss in the worktree, and the setup line for it.
   *
   * @param guess whether to name one that nothing in its command, output or script mentions
   */
  List<String> likelyMissing(SeenAnswer answer, boolean guess) {
    Outcome outcome = answer.call().outcome();
    List<String> command = answer.session().subject().command();
    return missing
        .get()
        .explain(
            List.of(
                String.join(" ", command),
                outcome.stderr() + "\n" + outcome.stdoutText(),
                scriptsOf(command)),
            guess);
  }

  /**
   * Return the text of the files that a command names, and of the files beside them that those
   * name.
   */
  String scriptsOf(List<String> command) {
    Set<String> paths = new LinkedHashSet<>();
    for (String word : command) {
      String script = word.replaceFirst("^\\./", "");
      String folder = script.substring(0, script.lastIndexOf('/') + 1);
      paths.add(script);
      SCRIPT_NAME
          .matcher(checkout().text(script).orElse(""))
          .results()
          .forEach(name -> paths.add(folder + name.group()));
    }
    return paths.stream().flatMap(path -> checkout().text(path).stream()).collect(joining("\n"));
  }

  /** Remove this check's worktree, and any that a killed check has left. */
  @Override
  public void close() {
    if (folder != null) {
      folder.close();
    }
    try {
      RehearsalFolder.removeAbandoned(gitDirectory());
    } catch (IOException ignored) {
      // It may be another user's, and this check's verdicts do not depend on it.
    }
  }

  private RehearsalTree checkOut() {
    try {
      folder = new RehearsalFolder(gitDirectory());
      UncommittedChanges changes = UncommittedChanges.in(repository.workspace());
      List<String> needed = Stream.concat(planned.stream(), changes.paths().stream()).toList();
      RehearsalTree made = new RehearsalTree(repository.workspace(), folder, needed);
      changedRepositories = changes.repositories();
      pathsLeftOut = leftOut.apply(made.files());
      made.carryIn(changes.only(path -> !pathsLeftOut.contains(path)));
      return made;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Verdict runSetup() {
    RehearsalTree worktree = tree.get();
    beforeSetup.forEach(calls -> worktree.withoutTraces(() -> calls.accept(worktree)));
    worktree.mark(firstPhase().gateRequest(repository.movedTo(worktree.files().root())));
    return runAll("setup", ConfigFiles.load(repository.workspace()).setup(), ScenarioRule.SETUP);
  }

  /** Run commands in the worktree, and fail with the end of the log of the first that fails. */
  Verdict runAll(String kind, List<Command> commands, ScenarioRule rule) {
    for (Command command : commands) {
      Optional<List<String>> failure = tree.get().run(kind, command);
      if (failure.isPresent()) {
        String log = failure.get().get(1);
        List<String> printed = log.lines().filter(line -> !line.isBlank()).toList();
        List<String> lines = new ArrayList<>(List.of(failure.get().get(0)));
        lines.addAll(
            printed.subList(Math.max(0, printed.size() - SHOWN_LOG_LINES), printed.size()));
        return rule.unless(lines.stream().map(line -> Text.clip(line, 300)).toList());
      }
    }
    return Verdict.passed();
  }

  PlanPosition firstPhase() {
    return new PlanPosition(repository.plan(), 0, PlanPosition.Asking.PHASE);
  }

  private Path gitDirectory() {
    Path usual = repository.root().resolve(".git");
    return Files.isDirectory(usual)
        ? usual
        : repository
            .root()
            .resolve(repository.workspace().git().entries("rev-parse", "--git-common-dir").get(0));
  }
}
