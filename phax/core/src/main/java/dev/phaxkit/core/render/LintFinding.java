package dev.phaxkit.core.render;

import dev.phaxkit.schemas.audit.AuditFinding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of {@code phax plans lint}. Its phase is null if it concerns the whole plan. */
public record LintFinding(Level severity, Check check, @Nullable String phase, String message) {
  /** Whether a finding fails the lint. */
  public enum Level {
    ERROR,
    WARNING
  }

  /** The check that made a finding. */
  public enum Check {
    STRUCTURE,
    FILES,
    COMMANDS,
    MODELS,
    GATE_PROFILE,
    ACCEPTANCE,
    INTERACTIVE,
    ADVISORY
  }

  public static LintFinding error(Check check, @Nullable String phase, String message) {
    return new LintFinding(Level.ERROR, check, phase, message);
  }

  public static LintFinding warning(Check check, @Nullable String phase, String message) {
    return new LintFinding(Level.WARNING, check, phase, message);
  }

  public boolean isError() {
    return severity == Level.ERROR;
  }

  /** Give one warning for each phase that a finding lists, or one with no phase. */
  public static List<LintFinding> ofAudit(List<AuditFinding> findings) {
    List<LintFinding> warnings = new ArrayList<>();
    for (AuditFinding finding : findings) {
      if (finding.phases().isEmpty()) {
        warnings.add(warning(Check.ADVISORY, null, finding.message()));
      }
      finding
          .phases()
          .forEach(phase -> warnings.add(warning(Check.ADVISORY, phase, finding.message())));
    }
    return warnings;
  }
}
