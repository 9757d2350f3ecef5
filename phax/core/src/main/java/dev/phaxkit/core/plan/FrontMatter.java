package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The YAML block that may open a plan. Only its top-level {@code status} and {@code source-spec}
 * are looked at.
 *
 * @param length how many lines it takes
 */
record FrontMatter(int length, Optional<Plan.Status> status) {
  private static final Pattern ENTRY =
      Pattern.compile("(?is)[\"']?(status|source-spec)[\"']?\\h*+:(.*)");

  static FrontMatter read(List<String> lines, Faults faults) {
    int first = 0;
    while (first < lines.size() && lines.get(first).isBlank()) {
      first++;
    }
    if (first == lines.size() || !Inline.squeeze(lines.get(first)).equals("---")) {
      return new FrontMatter(0, Optional.empty());
    }
    for (int last = first + 1; last < lines.size(); last++) {
      String line = lines.get(last).stripTrailing();
      if (line.equals("---") || line.equals("...")) {
        return new FrontMatter(last + 1, readEntries(lines, first + 1, last, faults));
      }
    }
    faults.add(first + 1, "the front matter is never closed: end it with a line of ---");
    return new FrontMatter(0, Optional.empty());
  }

  /** Return how far the whole mapping is indented. A deeper key belongs to another entry. */
  static int indentOf(List<String> entries) {
    return entries.stream()
        .filter(line -> !line.isBlank() && !line.strip().startsWith("#"))
        .mapToInt(line -> line.length() - line.stripLeading().length())
        .min()
        .orElse(0);
  }

  private static Optional<Plan.Status> readEntries(
      List<String> lines, int from, int to, Faults faults) {
    Optional<Plan.Status> status = Optional.empty();
    Set<String> seen = new HashSet<>();
    int indent = indentOf(lines.subList(from, to));
    for (int i = from; i < to; i++) {
      Matcher entry =
          ENTRY.matcher(lines.get(i).substring(Math.min(indent, lines.get(i).length())));
      if (!entry.matches()) {
        continue;
      }
      String key = entry.group(1).toLowerCase(Locale.ROOT);
      String value = scalar(entry.group(2));
      if (!seen.add(key)) {
        faults.add(i + 1, "the front matter gives " + key + " twice");
      } else if (key.equals("status")) {
        status = readStatus(value, i + 1, faults);
      } else if (value.startsWith("[") || value.startsWith("{")) {
        faults.add(i + 1, "source-spec must be a path or null, not " + Text.quote(value));
      }
    }
    return status;
  }

  private static Optional<Plan.Status> readStatus(String value, int line, Faults faults) {
    Optional<Plan.Status> status =
        Stream.of(Plan.Status.values())
            .filter(each -> each.name().equalsIgnoreCase(value))
            .findFirst();
    if (status.isEmpty()) {
      faults.add(
          line,
          "status must be Draft, Approved, Stale, Abandoned or Completed, not "
              + Text.quote(value));
    }
    return status;
  }

  private static String scalar(String written) {
    String value = Inline.squeeze(written);
    int comment = value.indexOf(" #");
    value = comment < 0 ? value : value.substring(0, comment);
    boolean quoted =
        value.length() > 1
            && (value.charAt(0) == '"' || value.charAt(0) == '\'')
            && value.charAt(value.length() - 1) == value.charAt(0);
    return quoted ? value.substring(1, value.length() - 1) : value;
  }
}
