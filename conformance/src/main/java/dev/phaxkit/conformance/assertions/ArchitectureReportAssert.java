package dev.phaxkit.conformance.assertions;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import java.util.List;
import org.assertj.core.api.AbstractObjectAssert;
import org.assertj.core.api.Assertions;

/** Assert on an architecture report's body and parts. */
public final class ArchitectureReportAssert
    extends AbstractObjectAssert<ArchitectureReportAssert, ArchitectureReport> {
  ArchitectureReportAssert(ArchitectureReport report) {
    super(report, ArchitectureReportAssert.class);
  }

  /** Verify that the body holds some text. */
  public ArchitectureReportAssert hasBodyContaining(String text) {
    isNotNull();
    Assertions.assertThat(actual.body()).as("the report's body").contains(text);
    return this;
  }

  /** Verify that the parts have exactly these ids, in this order. */
  public ArchitectureReportAssert hasPartIds(String... ids) {
    isNotNull();
    Assertions.assertThat(actual.parts()).as("part ids").map(Part::id).containsExactly(ids);
    return this;
  }

  /**
   * Verify that a part's globs match a path, as they must for a bound on that part to govern it.
   *
   * <pre>{@code
   * // passes, for the glob src/core/**
   * assertThat(report).hasPartCovering("core", "src/core/a.ts");
   * // fails
   * assertThat(report).hasPartCovering("core", "src/cli/main.ts");
   * }</pre>
   */
  public ArchitectureReportAssert hasPartCovering(String id, String path) {
    isNotNull();
    List<String> ids = actual.parts().stream().map(Part::id).toList();
    if (!ids.contains(id)) {
      throw failure("Expecting a part %s, but the parts are %s", id, ids);
    }
    Part part = actual.parts().get(ids.indexOf(id));
    if (!part.covers(path)) {
      throw failure("Expecting part %s to cover %s, but its globs are %s", id, path, part.globs());
    }
    return this;
  }
}
