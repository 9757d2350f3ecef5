package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Provenance;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.provider.recorded.CaseFolder;
import dev.phaxkit.conformance.internal.provider.recorded.RecordedChecks;
import dev.phaxkit.core.Version;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether each upstream release accepts each provider, found by calling the providers. */
public record Matrix(List<Row> rows) {
  /** What a release makes of a provider. */
  public enum Standing {
    ACCEPTED,
    REFUSED,
    ABSENT
  }

  /**
   * One provider at one release.
   *
   * @param reason empty if it is accepted
   * @param sawFinding whether one of the answers that it accepts holds a finding
   */
  public record Cell(Release release, Standing standing, String reason, boolean sawFinding) {
    Cell(Release release, Standing standing, String reason) {
      this(release, standing, reason, false);
    }

    Object json() {
      return Json.object("release", release.toString(), "status", standing, "reason", reason);
    }
  }

  /** One provider at every known release, oldest first. */
  public record Row(Subject subject, List<Cell> cells) {
    public boolean isAcceptedSomewhere() {
      return cells.stream().anyMatch(cell -> cell.standing() == Standing.ACCEPTED);
    }

    Object json() {
      Map<String, Object> json =
          Json.object("hook", subject.hook(), "name", subject.name(), "command", subject.command());
      json.put("sawNoFinding", sawNoFinding());
      json.put("releases", Json.array(cells, Cell::json));
      return json;
    }

    /** Tell whether it was accepted only on answers that are empty, and so easy to get right. */
    boolean sawNoFinding() {
      return (subject.reportsFindings() || subject.hook() == Hook.PLAN_AUDITOR)
          && isAcceptedSomewhere()
          && cells.stream().noneMatch(Cell::sawFinding);
    }

    /** List those of some releases that give it one standing. */
    public List<Release> having(Standing standing, List<Release> releases) {
      return cells.stream()
          .filter(cell -> cell.standing() == standing)
          .map(Cell::release)
          .filter(own -> releases.stream().anyMatch(release -> release.minor() == own.minor()))
          .toList();
    }

    // A stamp of 0.30.0, for one, is refused up to 0.29 and accepted from 0.30.
    List<Release> whereStandingChanges() {
      return IntStream.range(1, cells.size())
          .filter(i -> cells.get(i).standing() != cells.get(i - 1).standing())
          .mapToObj(i -> cells.get(i).release())
          .toList();
    }
  }

  /**
   * Judge an ordinary call of each provider, those that it has had in a worktree, and its
   * recordings.
   *
   * @param cases the folder of recorded cases, or null
   */
  public static Matrix of(List<Caller> callers, @Nullable Path cases) {
    return new Matrix(
        callers.stream()
            .map(
                caller ->
                    new Row(
                        caller.subject(),
                        UpstreamReleases.all().stream()
                            .map(release -> cell(caller, release, cases))
                            .toList()))
            .toList());
  }

  /** Tabulate the releases at which a hook changed, or at which a provider's standing did. */
  public Table table() {
    Set<Release> columns = new TreeSet<>(UpstreamReleases.whereHooksChanged());
    rows.forEach(row -> columns.addAll(row.whereStandingChanges()));
    List<String> heading =
        Stream.concat(Stream.of("hook"), columns.stream().map(Release::toString)).toList();
    List<List<String>> lines = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Row row : rows) {
      List<Cell> shown =
          row.cells().stream().filter(cell -> columns.contains(cell.release())).toList();
      lines.add(
          Stream.concat(
                  Stream.of(row.subject().name()),
                  shown.stream().map(cell -> Json.word(cell.standing())))
              .toList());
      shown.stream()
          .filter(cell -> !cell.reason().isEmpty())
          .map(
              cell ->
                  cell.standing() == Standing.ABSENT
                      ? cell.reason()
                      : row.subject().name() + " at " + cell.release() + ": " + cell.reason())
          .forEach(remarks::add);
      if (row.sawNoFinding()) {
        remarks.add(
            row.subject().name()
                + " reported no finding, so no release has judged one. Add a scenario or a recorded case that draws one.");
      }
    }
    return new Table(
        "Hooks by upstream release", heading, lines, remarks.stream().distinct().toList());
  }

  public Object json(Provenance provenance) {
    return Json.object(
        "version",
        1,
        "kit",
        Version.number(),
        "commit",
        provenance.commit().orElse(null),
        "hooks",
        Json.array(rows, Row::json));
  }

  private static Cell cell(Caller caller, Release release, @Nullable Path cases) {
    Session session = Subjects.session(caller, new Dialect.Upstream(release));
    Optional<String> absence = session.judge().absence();
    if (absence.isPresent()) {
      return new Cell(release, Standing.ABSENT, absence.get());
    }
    try {
      JudgedCall reply = session.firstVerdict();
      if (reply.isAccepted()) {
        reply =
            session
                .protocol()
                .followUp(reply)
                .map(session::ask)
                .filter(JudgedCall::isFailure)
                .orElse(reply);
      }
      String advice = advice(caller.subject().spec());
      if (!reply.isAccepted()) {
        return new Cell(release, Standing.REFUSED, reply.summary() + advice);
      }
      boolean sawFinding = holdsFinding(reply);
      for (Map.Entry<String, JudgedCall> other : otherCalls(session, caller, cases)) {
        if (other.getValue().isFailure()) {
          return new Cell(
              release, Standing.REFUSED, other.getKey() + other.getValue().summary() + advice);
        }
        sawFinding |= holdsFinding(other.getValue());
      }
      return new Cell(release, Standing.ACCEPTED, "", sawFinding);
    } catch (Halt halt) {
      return new Cell(release, Standing.REFUSED, Text.oneLine(halt.verdict().message()));
    }
  }

  /**
   * Return the scenarios' and the recordings' calls, each with the words that say where it is from.
   */
  private static List<Map.Entry<String, JudgedCall>> otherCalls(
      Session session, Caller caller, @Nullable Path cases) {
    List<Map.Entry<String, JudgedCall>> calls = new ArrayList<>();
    String command = caller.subject().commandText();
    for (Map.Entry<Request, Outcome> made : caller.exchangesInWorktree()) {
      calls.add(
          Map.entry(
              "in a scenario's worktree, ",
              session.judge().judge(made.getKey(), made.getValue(), command, "")));
    }
    if (cases != null) {
      RecordedChecks.calls(new CaseFolder(cases), session)
          .forEach(
              (name, call) -> calls.add(Map.entry("in the recorded case " + name + ", ", call)));
    }
    return calls;
  }

  private static boolean holdsFinding(JudgedCall call) {
    return call.answer() instanceof Map<?, ?> answer
        && Stream.of("findings", "diagnostics", "guarantees")
            .anyMatch(key -> answer.get(key) instanceof List<?> items && !items.isEmpty());
  }

  private static String advice(HookSpec hook) {
    return hook.successor().map(next -> " (later releases take " + next + " instead)").orElse("");
  }
}
