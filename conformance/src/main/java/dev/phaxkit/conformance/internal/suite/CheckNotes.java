package dev.phaxkit.conformance.internal.suite;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a reader should know about a run of the provider checks, beside its verdicts. */
public final class CheckNotes {
  private CheckNotes() {}

  static List<String> of(
      List<Subject> subjects, CheckOptions options, Map<Dialect, List<Session>> sessions) {
    List<String> notes = new ArrayList<>();
    if (options.quick()) {
      notes.add(
          "This run is partial: --quick calls each provider twice, with one ordinary request.");
    }
    sessions.forEach((dialect, ofDialect) -> notes.addAll(aboutDialect(dialect, ofDialect)));

    notes.addAll(aboutRecordings(options.cases(), subjects));
    return notes.stream().distinct().toList();
  }

  /** Name what a folder of recorded cases holds and will not be replayed. */
  public static List<String> aboutRecordings(@Nullable Path cases, List<Subject> subjects) {
    if (cases == null) {
      return List.of();
    }
    List<String> notes =
        new ArrayList<>(
            unreplayed(cases, subjects.stream().map(Subject::hook).distinct().toList()));
    List<String> unread = new CaseFolder(cases).unread();
    if (!unread.isEmpty()) {
      notes.add(
          "Not replayed, since a case is a .json file under its hook's folder: "
              + Text.firstFew(unread, 5)
              + ".");
    }
    return notes;
  }

  private static List<String> aboutDialect(Dialect dialect, List<Session> sessions) {
    List<String> notes = new ArrayList<>();
    if (dialect instanceof Dialect.Upstream) {
      notes.add("Judged as upstream " + dialect + " would.");
    }
    for (Session session : sessions) {
      HookSpec spec = session.subject().spec();
      spec.era(dialect)
          .flatMap(Era::formerKey)
          .ifPresent(
              key ->
                  notes.add(
                      "In %s, the %s is declared as \"%s\" and is sent %s."
                          .formatted(
                              dialect, spec.noun(), key, session.judge().exchange().request())));
      if (dialect instanceof Dialect.ThisPhax) {
        new Judge(session.protocol(), new Dialect.Upstream(Release.CURRENT))
            .absence()
            .ifPresent(why -> notes.add("Upstream, " + why + ". This phax still runs it."));
      }
    }
    return notes;
  }

  private static List<String> unreplayed(Path cases, List<Hook> checked) {
    CaseFolder folder = new CaseFolder(cases);
    List<Hook> recorded =
        Stream.of(Hook.values()).filter(hook -> !folder.files(hook).isEmpty()).toList();
    if (Collections.disjoint(checked, recorded)) {
      throw new CannotTestException(
          cases
              + " holds no recorded case for "
              + checked.stream().map(Hook::toString).collect(joining(" or "))
              + ": each is a file <hook>/<name>.json");
    }
    return recorded.stream()
        .filter(hook -> !checked.contains(hook))
        .map(
            hook ->
                "The cases recorded for "
                    + hook
                    + " were not replayed: that hook is not being checked.")
        .toList();
  }
}
