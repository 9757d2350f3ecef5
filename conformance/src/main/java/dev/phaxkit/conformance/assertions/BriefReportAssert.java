package dev.phaxkit.conformance.assertions;

import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import java.util.function.Predicate;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.ListAssert;
import org.assertj.core.api.ObjectAssert;

/**
 * Assert on a brief's rules and findings.
 *
 * <pre>{@code
 * // passes, if that line breaks that rule
 * assertThat(provider).brief(BriefRequest.of("src")).hasRules("no-var").hasFinding("no-var", "src/a.js", 2);
 * // fails, showing the finding
 * assertThat(provider).brief(BriefRequest.of("src")).findings().isEmpty();
 * }</pre>
 */
public final class BriefReportAssert extends ObjectAssert<BriefReport> {
  BriefReportAssert(BriefReport report) {
    super(report);
  }

  /** Verify that it names exactly these rules, in any order. */
  public BriefReportAssert hasRules(String... rules) {
    isNotNull();
    Assertions.assertThat(actual.rules())
        .as("the brief's rules")
        .map(BriefReport.Rule::rule)
        .containsOnly(rules);
    return this;
  }

  /** Verify that some finding has a rule and starts on a line of a file. */
  public BriefReportAssert hasFinding(String rule, String file, int line) {
    findings().map(GateReportAssert::place).contains(rule + " at " + Span.of(file, line));
    return this;
  }

  /** Go on to its findings. */
  public ListAssert<Finding> findings() {
    return those(each -> true).as("the brief's findings");
  }

  /** Go on to the findings that are due at one time. */
  public ListAssert<Finding> findingsDue(Due due) {
    return those(each -> each.due() == due).as("the brief's findings due %s", due);
  }

  private ListAssert<Finding> those(Predicate<BriefReport.DueFinding> wanted) {
    isNotNull();
    return Assertions.assertThat(
        actual.findings().stream().filter(wanted).map(BriefReport.DueFinding::finding).toList());
  }
}
