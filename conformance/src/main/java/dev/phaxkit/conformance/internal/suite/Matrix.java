package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether each upstream release accepts each provider, found by calling the providers. */
public record Matrix(List<Row> rows) {
  /** What a release makes of a provider. */
  public enum Standing {
    ACCEPTED,
    REFUSED,
    ABSENT
  }

  /** One provider at one release. The reason is empty if it is accepted. */
  public record Cell(Release release, Standing standing, String reason) {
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
      json.put("releases", Json.array(cells, Cell::json));
      return json;
    }

    // A stamp of 0.30.0, for one, is refused up to 0.29 and accepted from 0.30.
    List<Release> whereStandingChanges() {
      return IntStream.range(1, cells.size())
          .filter(i -> cells.get(i).standing() != cells.get(i - 1).standing())
          .mapToObj(i -> cells.get(i).release())
          .toList();
    }
  }

  public static Matrix of(List<Caller> callers) {
    return new Matrix(
        callers.stream()
            .map(
                caller ->
                    new Row(
                        caller.subject(),
                        UpstreamReleases.all().stream()
                            .map(release -> cell(caller, release))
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
    }
    return new Table(
        "Hooks by upstream release", heading, lines, remarks.stream().distinct().toList());
  }

  public Object json() {
    return Json.object("version", 1, "hooks", Json.array(rows, Row::json));
  }

  private static Cell cell(Caller caller, Release release) {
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
      return reply.isAccepted()
          ? new Cell(release, Standing.ACCEPTED, "")
          : new Cell(release, Standing.REFUSED, reply.summary() + advice(caller.subject().spec()));
    } catch (Halt halt) {
      return new Cell(release, Standing.REFUSED, Text.oneLine(halt.verdict().message()));
    }
  }

  private static String advice(HookSpec hook) {
    return hook.successor().map(next -> " (later releases take " + next + " instead)").orElse("");
  }
}
