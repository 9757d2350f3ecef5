package dev.phaxkit.conformance.internal.cases;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.internal.Text;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Rows of text under a heading row, with remarks below them. */
public record Table(
    String title, List<String> heading, List<List<String>> rows, List<String> remarks) {
  /** Write the rows, without the remarks, in Markdown. */
  public String markdown() {
    return row(heading)
        + "|---".repeat(heading.size())
        + "|\n"
        + rows.stream().map(Table::row).collect(joining());
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(cell -> Text.oneLine(cell).replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |\n"));
  }

  /** Write the rows in aligned columns. */
  public String text() {
    List<List<String>> all = Stream.concat(Stream.of(heading), rows.stream()).toList();
    int[] widths = new int[heading.size()];
    Arrays.setAll(widths, i -> all.stream().mapToInt(row -> row.get(i).length()).max().orElse(0));
    StringBuilder text = new StringBuilder();
    for (List<String> row : all) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - row.get(i).length() + 2));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    if (!remarks.isEmpty()) {
      text.append('\n');
      remarks.forEach(remark -> text.append(Text.oneLine(remark)).append('\n'));
    }
    return text.toString();
  }
}
