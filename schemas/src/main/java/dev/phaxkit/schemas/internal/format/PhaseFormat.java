package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;

/** The {@code phases} field that several requests carry. */
final class PhaseFormat {
  private PhaseFormat() {}

  static List<PlannedPhase> read(Fields request) {
    return request
        .get("phases")
        .list(
            n -> n.object(phase -> new PlannedPhase(phase.text("id"), phase.get("files").texts())));
  }

  static List<Object> write(List<PlannedPhase> phases) {
    return Json.array(phases, phase -> Json.object("id", phase.id(), "files", phase.files()));
  }
}
