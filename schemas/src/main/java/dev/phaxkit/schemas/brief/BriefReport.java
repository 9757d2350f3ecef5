package dev.phaxkit.schemas.brief;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Guide;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules over some files, and where they are broken today.
 *
 * @param rules may be empty
 * @param findings with distinct ids; may be empty
 */
public record BriefReport(List<Rule> rules, List<DueFinding> findings) {
  public BriefReport {
    rules = List.copyOf(rules);
    findings = List.copyOf(findings);
  }

  /** A rule, the files that it governs (at least one), and a guide or null. */
  public record Rule(String rule, List<String> files, @Nullable Guide guide) {
    public Rule {
      requireNonNull(rule, "rule");
      files = List.copyOf(files);
    }
  }

  /** A finding and when it is due, which is null if the provider cannot say. */
  public record DueFinding(Finding finding, @Nullable Due due) {
    public DueFinding {
      requireNonNull(finding, "finding");
    }
  }
}
