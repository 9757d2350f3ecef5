package dev.phaxkit.conformance.internal.suite;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Table;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.releases.Era;
import dev.phaxkit.conformance.internal.releases.ReleaseTable;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Providers against the releases at which something changed, from real calls. */
public record Matrix(List<Row> rows) {
  /** What a release makes of a provider. */
  public enum Standing {
    ACCEPTED,
    REFUSED,
    ABSENT
  }

  /** One provider at one release. The reason is empty if it is accepted. */
  public record Cell(Release release, Standing standing, String reason) {}

  /** One provider at each release. */
  public record Row(Subject subject, List<Cell> cells) {
    public boolean isAcceptedSomewhere() {
      return cells.stream().anyMatch(cell -> cell.standing() == Standing.ACCEPTED);
    }
  }

  public static Matrix of(List<Caller> callers) {
    return new Matrix(
        callers.stream()
            .map(
                caller ->
                    new Row(
                        caller.subject(),
                        ReleaseTable.turningPoints().stream()
                            .map(release -> cell(caller, release))
                            .toList()))
            .toList());
  }

  public Table table() {
    List<String> heading =
        Stream.concat(
                Stream.of("hook"), ReleaseTable.turningPoints().stream().map(Release::toString))
            .toList();
    List<List<String>> lines = new ArrayList<>();
    List<String> remarks = new ArrayList<>();
    for (Row row : rows) {
      lines.add(
          Stream.concat(
                  Stream.of(row.subject().name()),
                  row.cells().stream().map(cell -> Json.word(cell.standing())))
              .toList());
      row.cells().stream()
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
    return Json.object(
        "version",
        1,
        "hooks",
        Json.array(
            rows,
            row ->
                Json.object(
                    "hook",
                    row.subject().hook(),
                    "name",
                    row.subject().name(),
                    "command",
                    row.subject().command(),
                    "releases",
                    Json.array(
                        row.cells(),
                        cell ->
                            Json.object(
                                "release",
                                cell.release().toString(),
                                "status",
                                cell.standing(),
                                "reason",
                                cell.reason())))));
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
          : new Cell(
              release,
              Standing.REFUSED,
              reply.summary() + advice(caller.subject().hook(), release));
    } catch (Halt halt) {
      return new Cell(release, Standing.REFUSED, Text.oneLine(halt.verdict().message()));
    }
  }

  private static String advice(Hook hook, Release release) {
    return ReleaseTable.era(hook, release)
        .map(Era::moveTo)
        .map(next -> " (later releases take " + next + " instead)")
        .orElse("");
  }
}
