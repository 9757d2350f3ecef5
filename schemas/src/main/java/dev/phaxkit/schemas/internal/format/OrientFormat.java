package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The orient hook on the wire. */
public final class OrientFormat {
  public static final Format<OrientRequest> REQUEST =
      Format.unstamped("orient-request", OrientFormat::readRequest, OrientFormat::writeRequest);

  public static final Format<List<OrientRow>> INDEX =
      Format.unstamped(
          "orient-index",
          index -> index.get("rows").list(row -> row.object(OrientFormat::readRow)),
          rows -> Json.object("rows", Json.array(rows, OrientFormat::writeRow)));

  public static final Format<Optional<OrientNote>> EXPANSION =
      Format.unstamped(
          "orient-expansion",
          answer ->
              Optional.ofNullable(answer.get("row").orNull(n -> n.object(OrientFormat::readNote))),
          note -> Json.object("row", note.map(OrientFormat::writeNote).orElse(null)));

  public static final Exchange<OrientRequest, List<OrientRow>> INDEX_EXCHANGE =
      new Exchange<>(REQUEST, INDEX);

  public static final Exchange<OrientRequest, Optional<OrientNote>> EXPAND_EXCHANGE =
      new Exchange<>(REQUEST, EXPANSION);

  private OrientFormat() {}

  private static OrientRequest readRequest(Fields request) {
    Optional<Node> expand = request.find("expand");
    if (expand.isEmpty()) {
      return new OrientRequest.Index(request.get("files").texts());
    }
    request.find("files").ifPresent(files -> files.refuse("cannot come with expand"));
    return new OrientRequest.Expand(expand.get().text());
  }

  private static Map<String, Object> writeRequest(OrientRequest request) {
    return request instanceof OrientRequest.Expand expand
        ? Json.object("expand", expand.id())
        : Json.object("files", ((OrientRequest.Index) request).files());
  }

  private static OrientRow readRow(Fields row) {
    return new OrientRow(
        row.text("id"),
        row.text("title"),
        row.get("severity").constant(Severity.values()),
        row.text("trigger"));
  }

  private static OrientNote readNote(Fields row) {
    return readRow(row).withBody(row.text("body"));
  }

  private static Map<String, Object> writeRow(OrientRow row) {
    return Json.object(
        "id",
        row.id(),
        "title",
        row.title(),
        "severity",
        Json.word(row.severity()),
        "trigger",
        row.trigger());
  }

  private static Map<String, Object> writeNote(OrientNote note) {
    Map<String, Object> row = writeRow(note.row());
    row.put("body", note.body());
    return row;
  }
}
