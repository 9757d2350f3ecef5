package dev.phaxkit.conformance.internal.suite;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Replay;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Policy;
import dev.phaxkit.conformance.internal.cases.Suite;
import dev.phaxkit.conformance.internal.provider.Caller;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.conformance.internal.provider.Subject;
import dev.phaxkit.conformance.internal.provider.checks.CommonChecks;
import dev.phaxkit.conformance.internal.provider.generated.GeneratedCheck;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedChecks;
import dev.phaxkit.conformance.internal.releases.ReleaseTable;
import dev.phaxkit.phax.facade.PhaxCheckout;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The provider checks as a suite. */
public final class ProviderSuites {
  private final CheckedRepository repository;
  private final CheckOptions options;
  private final boolean strict;

  private ProviderSuites(CheckedRepository repository, CheckOptions options, boolean strict) {
    this.repository = repository;
    this.options = options;
    this.strict = strict;
  }

  /** Build it for each release given or, with none, for this project's phax. */
  public static Suite build(
      PhaxCheckout workspace,
      List<Subject> subjects,
      CheckOptions options,
      List<Release> releases,
      Policy policy) {
    ProviderSuites suites =
        new ProviderSuites(
            new CheckedRepository(workspace, options.plan()), options, policy.strict());
    List<Caller> callers = suites.callers(subjects);
    List<Case> cases = PerRelease.cases(releases, release -> suites.cases(callers, release));
    String names =
        subjects.size() == 1
            ? subjects.get(0).name()
                + " ("
                + Text.clip(Shell.line(subjects.get(0).command()), 200)
                + ")"
            : subjects.stream().map(Subject::name).collect(joining(", "));
    Suite suite =
        new Suite(
            "Provider checks: " + names,
            cases,
            suites.notes(subjects, releases),
            false,
            options.jobs(),
            results -> Matrix.of(callers).table());
    return policy.apply(
        suite,
        () ->
            Stream.concat(
                    cases.stream(),
                    suites.cases(suites.callers(Subjects.inConfig(workspace)), null).stream())
                .toList());
  }

  /** Return the checks of one provider, apart from recorded and generated ones. */
  public static List<Check> checks(Session session) {
    return Stream.concat(
            CommonChecks.of(session).stream(),
            session.judge().readsAsThisPhax()
                ? session.subject().protocol().checks().stream()
                : Stream.empty())
        .toList();
  }

  private List<Caller> callers(List<Subject> subjects) {
    return subjects.stream()
        .map(subject -> new Caller(subject, repository, options.timeout()))
        .toList();
  }

  private List<Case> cases(List<Caller> callers, @Nullable Release release) {
    return callers.stream()
        .flatMap(caller -> cases(new Session(caller, release), release))
        .toList();
  }

  private Stream<Case> cases(Session session, @Nullable Release release) {
    Subject subject = session.subject();
    List<Check> checks = new ArrayList<>();
    List<String> arguments = new ArrayList<>(List.of("check", "--hook", subject.hook().toString()));
    if (release != null) {
      checks.add(CommonChecks.RELEASE);
      arguments.addAll(List.of("--release", release.toString()));
    }
    if (session.judge().absence().isEmpty()) {
      checks.addAll(checks(session));
      if (options.cases() != null) {
        checks.addAll(
            RecordedChecks.of(new CaseFolder(options.cases()), subject.hook(), options.update()));
      }
      if (options.generation().count() > 0 && session.sendsRequests()) {
        checks.add(GeneratedCheck.of(options.generation(), options.jobs()));
      }
    }
    arguments.addAll(options.arguments());
    arguments.addAll(strict ? List.of("--strict") : List.of());
    return checks.stream()
        .map(
            check ->
                Replay.attach(
                    check.on(session),
                    arguments,
                    subject.declared() ? List.of() : subject.command()));
  }

  private List<String> notes(List<Subject> subjects, List<Release> releases) {
    List<Hook> hooks = subjects.stream().map(Subject::hook).distinct().toList();
    List<String> notes = new ArrayList<>();
    releases.forEach(release -> notes.add("Judged as upstream phax " + release + " would."));
    PhaxCheckout workspace = repository.workspace();
    subjects.stream()
        .flatMap(subject -> subject.command().stream())
        .distinct()
        .filter(
            word ->
                new File(workspace.directory().toFile(), word).isFile()
                    && !repository.isOnDisk(word))
        .forEach(
            word ->
                notes.add(
                    "A provider runs from the working tree's root, where "
                        + word
                        + " is "
                        + workspace.root().relativize(workspace.directory())
                        + "/"
                        + word
                        + "."));
    if (releases.isEmpty()) {
      hooks.stream()
          .filter(hook -> ReleaseTable.era(hook, Release.CURRENT).isEmpty())
          .forEach(
              hook ->
                  notes.add(
                      "Upstream, "
                          + ReleaseTable.absence(hook, Release.CURRENT)
                          + ". This phax still runs it."));
    }
    if (options.cases() != null) {
      CaseFolder folder = new CaseFolder(options.cases());
      List<Hook> recorded =
          Stream.of(Hook.values()).filter(hook -> !folder.files(hook).isEmpty()).toList();
      if (Collections.disjoint(hooks, recorded)) {
        throw new CannotTestException(
            options.cases()
                + " holds no recorded case for "
                + hooks.stream().map(Hook::toString).collect(joining(" or "))
                + ": each is a file <hook>/<name>.json");
      }
      recorded.stream()
          .filter(hook -> !hooks.contains(hook))
          .forEach(
              hook ->
                  notes.add(
                      "The cases recorded for "
                          + hook
                          + " were not replayed: that hook is not being checked."));
    }
    return notes;
  }
}
