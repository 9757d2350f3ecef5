package dev.phaxkit.conformance.assertions;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.sdk.Provider;

/**
 * Start an assertion on a provider. Import it statically, beside AssertJ's own {@code assertThat}.
 *
 * <pre>{@code
 * // passes
 * assertThat(provider).architecture("src/core").hasPartIds("core");
 * // fails, showing the provider's reason, if it declines
 * assertThat(provider).orientRows("src/core/a.ts").isNotEmpty();
 * }</pre>
 */
public final class PhaxAssertions {
  private PhaxAssertions() {}

  /** Assert on what a provider answers. */
  public static ProviderAssert assertThat(Provider provider) {
    return new ProviderAssert(provider, null);
  }

  /** Assert on an architecture report. */
  public static ArchitectureReportAssert assertThat(ArchitectureReport report) {
    return new ArchitectureReportAssert(report);
  }

  /** Assert on a gate report. */
  public static GateReportAssert assertThat(GateReport report) {
    return new GateReportAssert(report);
  }

  /** Assert on a brief. */
  public static BriefReportAssert assertThat(BriefReport report) {
    return new BriefReportAssert(report);
  }
}
