package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.GlobSyntax;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The architecture hook on the wire. */
public final class ArchitectureFormat {
  private static final Release SINCE = new Release(0, 26, 0);

  public static final Format<ArchitectureRequest> REQUEST =
      Format.stamped(
          "architecture-request",
          SINCE,
          UnknownKeys.IGNORED,
          ArchitectureFormat::readRequest,
          request -> Json.object("files", request.isWholeRepository() ? null : request.files()));

  public static final Format<ArchitectureReport> REPORT =
      Format.stamped(
          "architecture-report",
          SINCE,
          UnknownKeys.REFUSED,
          ArchitectureFormat::readReport,
          report ->
              Json.object(
                  "body",
                  report.body(),
                  "parts",
                  Json.array(report.parts(), ArchitectureFormat::write)));

  public static final Exchange<ArchitectureRequest, ArchitectureReport> EXCHANGE =
      new Exchange<>(REQUEST, REPORT);

  private ArchitectureFormat() {}

  /** Say why a text is not a part id. */
  public static Optional<String> idProblem(String id) {
    boolean slug = !id.isEmpty() && !id.startsWith("-") && !id.endsWith("-") && !id.contains("--");
    for (int i = 0; slug && i < id.length(); i++) {
      char c = id.charAt(i);
      slug = c == '-' || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    }
    return slug
        ? Optional.empty()
        : Optional.of(Text.quote(id) + " is not a kebab-case slug, such as core-decide");
  }

  public static List<String> readGlobs(Node globs) {
    return globs.nonEmptyList(glob -> glob.text(GlobSyntax::problem));
  }

  private static ArchitectureRequest readRequest(Fields request) {
    Node files = request.get("files");
    return new ArchitectureRequest(files.isNull() ? List.of() : files.nonEmptyList(Node::text));
  }

  private static ArchitectureReport readReport(Fields report) {
    Set<String> ids = new HashSet<>();
    return new ArchitectureReport(
        report.text("body"), report.get("parts").list(n -> n.object(part -> readPart(part, ids))));
  }

  private static Part readPart(Fields part, Set<String> ids) {
    return new Part(
        part.get("id").unique(ids, id -> id.text(ArchitectureFormat::idProblem)),
        part.text("name"),
        part.text("description"),
        readGlobs(part.get("globs")));
  }

  private static Object write(Part part) {
    return Json.object(
        "id",
        part.id(),
        "name",
        part.name(),
        "description",
        part.description(),
        "globs",
        part.globs());
  }
}
