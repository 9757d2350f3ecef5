package dev.phaxkit.core.gate;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Guide;
import dev.phaxkit.schemas.internal.Text;
import org.jspecify.annotations.Nullable;

/** Write findings as list items. Each text from a provider is folded onto one line. */
public final class FindingText {
  private FindingText() {}

  /**
   * Write a finding with its related places and its guide, and a mark in brackets unless that is
   * empty.
   */
  public static String of(Finding finding, String mark) {
    StringBuilder text = new StringBuilder(headline(finding));
    text.append(mark.isEmpty() ? "\n" : " (" + mark + ")\n");
    for (Finding.Related related : finding.related()) {
      text.append("  Related: ").append(Text.oneLine(related.location().toString()));
      text.append(" — ").append(Text.oneLine(related.why())).append('\n');
    }
    return text.append(guideLine(finding.guide())).toString();
  }

  public static String headline(Finding finding) {
    return headline(finding.rule(), finding.location().toString(), finding.message());
  }

  static String headline(String rule, String location, String message) {
    return "- "
        + Text.oneLine(rule)
        + " at "
        + Text.oneLine(location)
        + " — "
        + Text.oneLine(message);
  }

  public static String guideLine(@Nullable Guide guide) {
    return guide == null ? "" : "  Guide: " + guide(guide) + "\n";
  }

  public static String guide(Guide guide) {
    return Text.oneLine(guide.summary()) + " (read " + Text.oneLine(guide.read()) + ")";
  }
}
