package dev.phaxkit.core.gate;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A finding of a diagnostics step.
 *
 * @param openScopes the scopes that must close before it fails the gate; empty if it fails now
 */
record DiagnosticFinding(Diagnostic finding, List<String> openScopes) implements StepFinding {
  @Override
  public Optional<String> id() {
    return Optional.empty();
  }

  @Override
  public String text(String mark) {
    String text =
        FindingText.headline(finding.rule(), finding.location().toString(), finding.message())
            + "\n  Repair: "
            + Text.oneLine(finding.repair())
            + "\n";
    return openScopes.isEmpty()
        ? text
        : text
            + "  Open scopes: "
            + openScopes.stream().map(Text::oneLine).collect(joining(", "))
            + "\n";
  }

  @Override
  public Object json() {
    Map<String, Object> json = DiagnosticsFormat.write(finding);
    if (!openScopes.isEmpty()) {
      json.put("openScopes", openScopes);
    }
    return json;
  }
}
