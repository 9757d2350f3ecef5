package dev.phaxkit.core.plan;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;

/** Write an approval into a plan's front matter, and leave every other line as it is. */
public final class PlanApproval {
  private static final Pattern REPLACED_KEY =
      Pattern.compile("(?i)[\"']?(?:status|approved)[\"']?\\h*:.*");

  private PlanApproval() {}

  /**
   * Return the text of a plan that parses, as approved.
   *
   * @param baseline the short id of the commit that it was approved against
   */
  public static String addTo(String file, LocalDate date, String baseline) {
    String mark = file.startsWith("\uFEFF") ? "\uFEFF" : "";
    List<String> lines = new ArrayList<>(file.substring(mark.length()).lines().toList());
    if (FrontMatter.read(lines, new Faults()).length() == 0) {
      lines.addAll(0, List.of("---", "---"));
    }
    int start = 1 + lines.stream().map(Inline::squeeze).toList().indexOf("---");
    List<String> entries = lines.subList(start, FrontMatter.read(lines, new Faults()).length() - 1);
    int indent = FrontMatter.indentOf(entries);
    boolean replaced = false;
    for (Iterator<String> each = entries.iterator(); each.hasNext(); ) {
      String line = each.next();
      if (!line.isBlank()
          && !Character.isWhitespace(line.charAt(Math.min(indent, line.length() - 1)))) {
        replaced = REPLACED_KEY.matcher(line.strip()).matches();
      }
      if (replaced && !line.isBlank()) {
        each.remove();
      }
    }
    String margin = " ".repeat(indent);
    entries.add(0, margin + "status: " + Plan.Status.APPROVED);
    // In quotes, since YAML reads an id such as 1234e56 as a number.
    Collections.addAll(
        entries,
        margin + "approved:",
        margin + "  date: " + date,
        margin + "  baseline: \"" + baseline + '"');
    String lineEnd = file.contains("\r\n") ? "\r\n" : "\n";
    return mark + String.join(lineEnd, lines) + lineEnd;
  }
}
