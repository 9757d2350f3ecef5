package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;
import java.util.Map;

/** The diagnostics document on the wire. */
public final class DiagnosticsFormat {
  static final List<String> CLASSES = List.of("invariant", "completion");

  public static final Format<List<Diagnostic>> DOCUMENT =
      Format.unstamped(
          "diagnostics",
          document -> document.get("diagnostics").list(n -> n.object(DiagnosticsFormat::read)),
          list -> Json.object("diagnostics", Json.array(list, DiagnosticsFormat::write)));

  public static final Exchange<GateRequest, List<Diagnostic>> EXCHANGE =
      new Exchange<>(GateFormat.REQUEST, DOCUMENT);

  private DiagnosticsFormat() {}

  private static Diagnostic read(Fields finding) {
    String rule = finding.text("rule");
    boolean completion = finding.get("class").oneOf(CLASSES).orElse("").equals("completion");
    Location location = readLocation(finding.get("location"));
    String message = finding.text("message");
    String repair = finding.text("repair");
    return completion
        ? new Diagnostic.Completion(
            rule, location, message, repair, finding.get("scopes").nonEmptyList(Node::text))
        : new Diagnostic.Invariant(rule, location, message, repair);
  }

  static Location readLocation(Node node) {
    return node.object(
        location ->
            new Location(
                location.text("file"),
                location.find("line").map(n -> n.integer(1, Integer.MAX_VALUE)).orElse(null)));
  }

  public static Map<String, Object> write(Diagnostic finding) {
    Map<String, Object> location = Json.object("file", finding.location().file());
    if (finding.location().line() != null) {
      location.put("line", finding.location().line());
    }
    Map<String, Object> json = Json.object("rule", finding.rule(), "class", "invariant");
    if (finding instanceof Diagnostic.Completion completion) {
      json.put("class", "completion");
      json.put("scopes", completion.scopes());
    }
    json.putAll(
        Json.object(
            "location", location, "message", finding.message(), "repair", finding.repair()));
    return json;
  }
}
