package dev.phaxkit.hello;

import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import java.util.List;

/** Point out each phase that changes core without a test. */
final class Auditor {
  private Auditor() {}

  static List<AuditFinding> audit(AuditRequest request) {
    return request.phases().stream()
        .filter(phase -> phase.files().stream().anyMatch(Folder.CORE::holds))
        .filter(phase -> phase.files().stream().noneMatch(file -> file.startsWith("test/")))
        .map(phase -> AuditFinding.of("changes src/core but plans no file in test/", phase.id()))
        .toList();
  }
}
