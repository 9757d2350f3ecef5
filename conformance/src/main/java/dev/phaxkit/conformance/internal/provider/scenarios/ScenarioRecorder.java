package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.rehearsal.Rehearsal;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.conformance.internal.provider.rehearsal.UncommittedChanges;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Save an uncommitted change as a scenario, with the findings that it draws as expectations. A
 * scenario gets committed, so it holds only the files that those findings need.
 */
public final class ScenarioRecorder {
  private final CheckedRepository repository;
  private final List<Session> sessions;
  private final TreeFiles checkout;
  private final Path folder;
  private final String name;
  private final Path file;
  private Change whole = Change.NONE;

  /**
   * Prepare to ask those of some providers that report findings about a change.
   *
   * @param directory the folder of scenarios, or null for the default one
   */
  public ScenarioRecorder(List<Session> all, String name, @Nullable Path directory) {
    repository = all.get(0).repository();
    Predicate<Subject> asked = each -> each.isGateStep() || each.hook() == Hook.BRIEF;
    sessions = all.stream().filter(session -> asked.test(session.subject())).toList();
    this.name = name;
    checkout = new TreeFiles(repository.root());
    folder = requireNonNullElse(directory, repository.root().resolve(ScenarioFolder.DEFAULT));
    file = newFile(name, folder);
  }

  /**
   * Write the file, and return the lines that show it for review.
   *
   * @param paths the changed files and folders to consider, or none for all but the providers' own.
   *     A file that is named here is always saved.
   * @param steps what the scenario is to say under {@code steps}
   */
  public List<String> save(List<Path> paths, List<String> steps) {
    if (sessions.isEmpty()) {
      throw new CannotTestException(
          "no provider here reports findings: a scenario needs a gate step that sets \"output\", or a brief");
    }
    UncommittedChanges all = UncommittedChanges.in(repository.workspace());
    UncommittedChanges changes = changesToConsider(all, paths);
    Set<Path> named = paths.stream().map(Path::normalize).collect(toSet());
    Predicate<String> isNamed = path -> named.contains(checkout.resolve(path));
    UncommittedChanges text =
        changes.only(
            isNamed.or(path -> !checkout.has(path) || ChangeDraft.canHold(path, checkout)));
    return Rehearsal.of(
        repository.workspace(),
        changes.paths(),
        tree -> Set.copyOf(changes.paths()),
        rehearsal -> {
          whole = ChangeDraft.of(text, rehearsal.tree().files(), checkout);
          List<String> setup = rehearsal.setUp(PlanPosition.of(whole.paths()).plan());
          if (!setup.isEmpty()) {
            throw new CannotTestException(String.join("\n", setup));
          }
          WorktreeCalls calls = new WorktreeCalls(rehearsal);
          List<ProviderObservations> seen = observe(whole, calls);
          requireFindings(seen, changes);
          Set<String> kept = new HashSet<>(whole.paths());
          List<String> others = new ArrayList<>(whole.paths());
          others.removeIf(isNamed);
          findings(seen, subject -> true).forEach(finding -> others.remove(finding.file()));
          drop(others, kept, seen, calls);
          kept.stream().filter(isNamed.negate()).forEach(this::requireNotPrivate);
          List<String> report = write(whole.only(kept), seen, steps);
          List<String> leftOut = new ArrayList<>(all.paths());
          leftOut.addAll(all.repositories());
          leftOut.removeIf(
              path -> kept.contains(path) || checkout.resolve(path).startsWith(folder));
          if (!leftOut.isEmpty()) {
            report.add(
                "Left out: " + Text.firstFew(leftOut, 50) + ". --path FILE saves a file anyway.");
          }
          report.add(
              "Check that these findings are right. You can then undo the change in your tree.");
          return report;
        });
  }

  /** Drop those of some files that the findings do not need: all at once, or else half by half. */
  private void drop(
      List<String> files, Set<String> kept, List<ProviderObservations> first, WorktreeCalls calls) {
    Set<String> rest = new HashSet<>(kept);
    files.forEach(rest::remove);
    if (!files.isEmpty()
        && !rest.isEmpty()
        && drawsTheSame(observe(whole.only(rest), calls), first)) {
      kept.retainAll(rest);
    } else if (files.size() > 1) {
      drop(files.subList(0, files.size() / 2), kept, first, calls);
      drop(files.subList(files.size() / 2, files.size()), kept, first, calls);
    }
  }

  private static boolean drawsTheSame(
      List<ProviderObservations> seen, List<ProviderObservations> first) {
    return seen.stream().allMatch(provider -> provider.withChange().isAnswered())
        && findings(seen, subject -> true).equals(findings(first, subject -> true));
  }

  private List<ProviderObservations> observe(Change change, WorktreeCalls calls) {
    Scenario draft = Scenario.of(name, change);
    ScenarioProviders providers =
        new ScenarioProviders(draft, sessions, ConfigFiles.load(repository.workspace()), List.of());
    return new ScenarioObserver(providers, List.of()).observe(calls).providers();
  }

  private static Set<Expectation> findings(
      List<ProviderObservations> seen, Predicate<Subject> wanted) {
    return seen.stream()
        .filter(provider -> wanted.test(provider.subject()))
        .flatMap(provider -> provider.freshIn(provider.withChange()).stream())
        .map(finding -> Expectation.at(finding.rule(), finding.file(), finding.line()))
        .collect(toCollection(LinkedHashSet::new));
  }

  private void requireFindings(List<ProviderObservations> seen, UncommittedChanges changes) {
    for (ProviderObservations provider : seen) {
      if (!provider.withChange().isAnswered()) {
        throw new CannotTestException(
            provider.unanswered(provider.withChange(), ScenarioRule.FINDINGS).message());
      }
      if (!provider.withoutChange().isAnswered()) {
        throw new CannotTestException(
            "%s needs one of your uncommitted changes to answer at all: %s\nName the files that break the rule with --path, so that no other is saved."
                .formatted(provider.name(), provider.withoutChange().whyUnanswered()));
      }
      for (SeenFinding finding : provider.freshIn(provider.withChange())) {
        if (TreeFiles.faultOf(finding.file()).isPresent()
            || (finding.line() > 0 && !finding.fileExists())) {
          throw new CannotTestException(
              "%s reports %s, which is not a file's path from the repository's root: correct the provider first"
                  .formatted(provider.name(), finding));
        }
      }
    }
    if (findings(seen, subject -> true).isEmpty()) {
      throw new CannotTestException(
          "the change to %s draws no finding, so nothing was saved\nBreak a rule that a provider checks, in a text file of at most 2 MiB. If you have, the provider may not see untracked files, or may lack its tool in a fresh worktree."
              .formatted(Text.firstFew(changes.paths(), 5)));
    }
  }

  /** A scanner of secrets reports the very file that must not be copied. */
  private void requireNotPrivate(String path) {
    if (checkout.has(path) && isPrivate(checkout.resolve(path)) && !isPrivate(checkout.root())) {
      throw new CannotTestException(
          "the findings need %s, which only you can read, so nothing was saved\nName the files to save with --path."
              .formatted(path));
    }
  }

  private static boolean isPrivate(Path file) {
    try {
      return PosixFilePermissions.toString(Files.getPosixFilePermissions(file)).endsWith("------");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** If the gate and the brief disagree, the scenario is for one of them. */
  private List<String> write(Change change, List<ProviderObservations> seen, List<String> given) {
    List<String> report = new ArrayList<>(List.of("The change draws these findings:"));
    for (ProviderObservations provider : seen) {
      for (SeenFinding finding : provider.freshIn(provider.withChange())) {
        report.add(
            "  %s: %s: %s"
                .formatted(
                    provider.name(), finding, Text.clip(Text.oneLine(finding.message()), 120)));
      }
    }
    Set<Expectation> ofGate = findings(seen, Subject::isGateStep);
    Set<Expectation> ofBrief = findings(seen, subject -> !subject.isGateStep());
    List<String> steps = given;
    if (!ofGate.containsAll(ofBrief)
        && seen.stream().anyMatch(each -> each.subject().isGateStep())) {
      steps =
          seen.stream()
              .map(ProviderObservations::subject)
              .filter(subject -> subject.isGateStep() != ofGate.isEmpty())
              .map(subject -> subject.spec().id())
              .distinct()
              .toList();
      report.add(
          "The brief reports findings that no gate step does, so the scenario is only for %s."
              .formatted(String.join(" and ", steps)));
    }
    String text =
        ScenarioWriter.text(
            change,
            steps,
            List.copyOf(ofGate.isEmpty() ? ofBrief : ofGate),
            path -> checkout.text(path).orElse(""));
    if (text.getBytes(UTF_8).length > TreeFiles.MAX_BYTES) {
      throw new CannotTestException("the change is over 2 MiB: name the files to save with --path");
    }
    String shown = ScenarioFolder.shown(file, checkout);
    ScenarioReader.read(name, new ScenarioSource(shown, text));
    OutputFiles.replace(file, text);
    report.add("Saved " + shown + ", with " + Text.firstFew(change.paths(), 50) + ".");
    return report;
  }

  private static Path newFile(String name, Path folder) {
    ScenarioFolder.requireName(name, name);
    for (String suffix : List.of(".yaml", ".yml")) {
      if (Files.exists(folder.resolve(name + suffix), NOFOLLOW_LINKS)) {
        throw new CannotTestException(
            folder.resolve(name + suffix) + " exists: choose another name, or delete it first");
      }
    }
    return folder.resolve(name + ".yaml");
  }

  private UncommittedChanges changesToConsider(UncommittedChanges all, List<Path> paths) {
    Set<Path> tooling =
        sessions.stream()
            .flatMap(session -> session.subject().command().stream())
            .map(word -> checkout.resolve(word).normalize())
            .collect(toSet());
    Predicate<Path> wanted =
        paths.isEmpty()
            ? changed ->
                !changed.startsWith(folder.normalize())
                    && !tooling.contains(changed)
                    && !String.valueOf(changed.getFileName()).matches("phax(\\.local)?\\.json")
            : changed -> paths.stream().anyMatch(path -> changed.startsWith(path.normalize()));
    UncommittedChanges changes = all.only(path -> wanted.test(checkout.resolve(path)));
    if (changes.paths().isEmpty()) {
      throw new CannotTestException(
          "there is no uncommitted change to save"
              + (paths.isEmpty() ? "" : " under those paths")
              + "\nBreak a rule in a file that git does not ignore, and run this again.");
    }
    return changes;
  }
}
