package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The acceptance hook on the wire, and its forerunner, which gave the same keys other names. */
public final class AcceptanceFormat {
  public static final Format<AcceptanceRequest> REQUEST =
      new Names("passed", "acceptancePhase", "acceptanceCommit")
          .format("acceptance-request", new Release(0, 33, 0));

  public static final Format<AcceptanceRequest> ORACLE_REQUEST =
      new Names("discharged", "oraclePhase", "oracleCommit")
          .format("oracle-request", new Release(0, 26, 0));

  public static final Exchange<AcceptanceRequest, GateReport> EXCHANGE =
      new Exchange<>(REQUEST, GateFormat.REPORT);

  public static final Exchange<AcceptanceRequest, GateReport> ORACLE_EXCHANGE =
      new Exchange<>(ORACLE_REQUEST, GateFormat.REPORT);

  private static final String AUTHORED = "authored";

  private AcceptanceFormat() {}

  private record Names(String passedVerdict, String phaseKey, String commitKey) {
    Format<AcceptanceRequest> format(String name, Release since) {
      return Format.stamped(name, since, UnknownKeys.IGNORED, this::read, this::write);
    }

    private AcceptanceRequest read(Fields request) {
      Optional<String> verdict = request.get("verdict").oneOf(List.of(AUTHORED, passedVerdict));
      String phase = request.text("phase");
      String writingPhase = request.text(phaseKey);
      String base = commit(request.get("base"));
      List<String> files = request.get("files").nonEmptyList(Node::text);
      if (verdict.equals(Optional.of(passedVerdict))) {
        return new AcceptanceRequest.Passed(
            phase, writingPhase, base, commit(request.get(commitKey)), files);
      }
      request
          .find(commitKey)
          .filter(commit -> verdict.isPresent())
          .ifPresent(commit -> commit.refuse("must be left out when the verdict is " + AUTHORED));
      return new AcceptanceRequest.Authored(phase, writingPhase, base, files);
    }

    private Map<String, Object> write(AcceptanceRequest request) {
      Map<String, Object> document = Json.object();
      document.put(
          "verdict", request instanceof AcceptanceRequest.Passed ? passedVerdict : AUTHORED);
      document.put("phase", request.phase());
      document.put(phaseKey, request.acceptancePhase());
      document.put("base", request.base());
      if (request instanceof AcceptanceRequest.Passed passed) {
        document.put(commitKey, passed.acceptanceCommit());
      }
      document.put("files", request.files());
      return document;
    }

    private static String commit(Node node) {
      return node.text(
          text ->
              text.matches("[0-9a-f]{40}|[0-9a-f]{64}")
                  ? Optional.empty()
                  : Optional.of("must be a commit: 40 or 64 lower-case hex digits"));
    }
  }
}
