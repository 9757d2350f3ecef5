package dev.phaxkit.core.gate;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.internal.format.FindingFormat;
import java.util.Optional;

/** A finding in the form that a gate report uses. */
record ReportedFinding(Finding finding) implements StepFinding {
  @Override
  public Optional<String> id() {
    return Optional.of(finding.id());
  }

  @Override
  public String text(String mark) {
    return FindingText.of(finding, mark);
  }

  @Override
  public Object json() {
    return FindingFormat.write(finding);
  }
}
