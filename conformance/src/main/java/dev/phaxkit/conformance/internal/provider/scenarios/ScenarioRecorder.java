package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Save the uncommitted change as a scenario, with the findings that it draws as expectations. */
public final class ScenarioRecorder {
  private final CheckedRepository repository;
  private final List<Session> sessions;
  private final List<String> report = new ArrayList<>();
  private Change change = Change.NONE;

  /** Prepare to ask those of some providers that report findings about a change. */
  public ScenarioRecorder(CheckedRepository repository, List<Session> sessions) {
    this.repository = repository;
    this.sessions =
        sessions.stream()
            .filter(
                session -> EnumSet.of(Role.STEP, Role.BRIEF).contains(Role.of(session.subject())))
            .toList();
  }

  /**
   * Write the file, and return the lines that show it for review.
   *
   * @param directory the folder of scenarios, or null for the default one
   * @param paths the changed files and folders to save, or none for all but the providers' own
   * @param steps what the scenario is to say under {@code steps}
   */
  public List<String> save(
      String name, @Nullable Path directory, List<Path> paths, List<String> steps) {
    Path folder = requireNonNullElse(directory, repository.root().resolve(ScenarioFolder.DEFAULT));
    Path file = newFile(name, folder);
    if (sessions.isEmpty()) {
      throw new CannotTestException(
          "no provider here reports findings: a scenario needs a gate step that sets \"output\", or a brief");
    }
    UncommittedChanges changes = changesToSave(folder, paths);
    TreeFiles checkout = new TreeFiles(repository.root());
    String shown = ScenarioFolder.shown(file, checkout);
    try (Rehearsal rehearsal =
        new Rehearsal(
            repository,
            List.of(),
            lastCommit -> {
              change = ChangeDraft.of(changes, lastCommit, checkout);
              return Set.copyOf(changes.paths());
            })) {
      if (rehearsal.setupVerdict().isFinding()) {
        throw new CannotTestException(rehearsal.setupVerdict().message());
      }
      Scenario draft = read(name, shown, ScenarioWriter.text(change, steps, List.of(), path -> ""));
      Cast cast = new Cast(draft, sessions, List.of(), rehearsal);
      List<String> forSteps = new ArrayList<>(steps);
      List<Expectation> expected = expectations(cast, rehearsal, forSteps);
      String text =
          ScenarioWriter.text(change, forSteps, expected, path -> checkout.text(path).orElse(""));
      read(name, shown, text);
      OutputFiles.replace(file, text);
      report.add("Saved " + shown + ", with " + Text.firstFew(change.paths(), 10) + ".");
      if (!changes.repositories().isEmpty()) {
        report.add(
            "Not saved: the changes inside "
                + Text.firstFew(changes.repositories(), 5)
                + ", since each is a repository of its own.");
      }
      report.add("Check that these findings are right. You can then undo the change in your tree.");
      return report;
    }
  }

  private static Scenario read(String name, String shown, String text) {
    if (text.getBytes(UTF_8).length > TreeFiles.MAX_BYTES) {
      throw new CannotTestException("the change is over 2 MiB: name the files to save with --path");
    }
    return ScenarioReader.read(name, new ScenarioSource(shown, text));
  }

  private static Path newFile(String name, Path folder) {
    ScenarioFolder.faultOfName(name)
        .ifPresent(
            fault -> {
              throw new CannotTestException(fault);
            });
    for (String suffix : List.of(".yaml", ".yml")) {
      if (Files.exists(folder.resolve(name + suffix), NOFOLLOW_LINKS)) {
        throw new CannotTestException(
            folder.resolve(name + suffix) + " exists: choose another name, or delete it first");
      }
    }
    return folder.resolve(name + ".yaml");
  }

  private UncommittedChanges changesToSave(Path folder, List<Path> paths) {
    Path root = repository.root();
    Set<Path> tooling =
        sessions.stream()
            .flatMap(session -> session.subject().command().stream())
            .map(word -> root.resolve(word).normalize())
            .collect(toSet());
    Predicate<Path> wanted =
        paths.isEmpty()
            ? file ->
                !file.startsWith(folder.normalize())
                    && !tooling.contains(file)
                    && !String.valueOf(file.getFileName()).matches("phax(\\.local)?\\.json")
            : file -> paths.stream().anyMatch(path -> file.startsWith(path.normalize()));
    UncommittedChanges changes =
        UncommittedChanges.in(repository.workspace()).only(path -> wanted.test(root.resolve(path)));
    if (changes.paths().isEmpty()) {
      throw new CannotTestException(
          "there is no uncommitted change to save"
              + (paths.isEmpty() ? "" : " under those paths")
              + "\nBreak a rule in a file that git does not ignore, and run this again.");
    }
    return changes;
  }

  /** Ask each provider. If the gate and the brief disagree, narrow the steps to one of them. */
  private List<Expectation> expectations(Cast cast, Rehearsal rehearsal, List<String> steps) {
    Set<Expectation> ofGate = new LinkedHashSet<>();
    Set<Expectation> ofBrief = new LinkedHashSet<>();
    for (Trial trial : cast.trials()) {
      if (!trial.first().isAnswered()) {
        throw new CannotTestException(
            GateCases.unanswered(trial.first(), ScenarioRule.FINDINGS, rehearsal).message());
      }
      for (SeenFinding finding : trial.fresh()) {
        requireRealPath(trial, finding, rehearsal.checkout());
        (trial.role() == Role.BRIEF ? ofBrief : ofGate)
            .add(Expectation.at(finding.rule(), finding.file(), finding.line()));
        report.add(
            "  %s: %s: %s"
                .formatted(trial.name(), finding, Text.clip(Text.oneLine(finding.message()), 120)));
      }
    }
    if (report.isEmpty()) {
      throw new CannotTestException(
          "the change to %s draws no finding, so nothing was saved\nBreak a rule that a provider checks. If you have, the provider may not see untracked files, or may lack its tool in a fresh worktree."
              .formatted(Text.firstFew(change.paths(), 5)));
    }
    report.add(0, "The change draws these findings:");
    if (!ofGate.containsAll(ofBrief) && !cast.gateSteps().isEmpty()) {
      steps.clear();
      cast.trials().stream()
          .filter(trial -> (trial.role() == Role.BRIEF) == ofGate.isEmpty())
          .map(trial -> trial.session().subject().spec().id())
          .distinct()
          .forEach(steps::add);
      report.add(
          "The brief reports findings that no gate step does, so the scenario is only for "
              + String.join(" and ", steps)
              + ".");
    }
    return List.copyOf(ofGate.isEmpty() ? ofBrief : ofGate);
  }

  private static void requireRealPath(Trial trial, SeenFinding finding, TreeFiles checkout) {
    if (TreeFiles.faultOf(finding.file()).isPresent()
        || (finding.line() > 0 && !checkout.has(finding.file()))) {
      throw new CannotTestException(
          "%s reports %s, which is not a file's path from the repository's root: correct the provider first"
              .formatted(trial.name(), finding));
    }
  }
}
