package dev.phaxkit.conformance.assertions;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;
import org.assertj.core.api.ObjectAssert;

/**
 * Assert on the answer of a gate step or an acceptance provider.
 *
 * <pre>{@code
 * // passes, if that line breaks that rule
 * assertThat(provider).in(tree).gateReport().hasFinding("no-var", "src/a.js", 2);
 * // fails, showing the finding
 * assertThat(provider).in(tree).gateReport().passes();
 * }</pre>
 */
public final class GateReportAssert extends ObjectAssert<GateReport> {
  GateReportAssert(GateReport report) {
    super(report);
  }

  /** Verify that it checked the tree and found nothing. */
  public GateReportAssert passes() {
    findings().isEmpty();
    return this;
  }

  /** Verify that some finding has a rule and starts on a line of a file. */
  public GateReportAssert hasFinding(String rule, String file, int line) {
    findings().map(GateReportAssert::place).contains(rule + " at " + Span.of(file, line));
    return this;
  }

  /** Verify that it checked the tree, and go on to its findings. */
  public ListAssert<Finding> findings() {
    isNotNull();
    if (actual instanceof GateReport.Refused refused) {
      throw failure("Expecting a checked report, but it refused:%n  %s", refused.reason());
    }
    return Assertions.assertThat(((GateReport.Checked) actual).findings())
        .as("the report's findings");
  }

  /** Verify that it refused to check the tree, and go on to the reason. */
  public AbstractStringAssert<?> isRefused() {
    if (!(actual instanceof GateReport.Refused refused)) {
      throw failure("Expecting a refusal, but it answered:%n  %s", actual);
    }
    return Assertions.assertThat(refused.reason());
  }

  static String place(Finding finding) {
    Span.Lines lines = finding.location().lines();
    return finding.rule()
        + " at "
        + finding.location().file()
        + (lines == null ? "" : ":" + lines.start());
  }
}
