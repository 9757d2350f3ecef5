package dev.phaxkit.conformance.internal;

import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.phaxkit.schemas.internal.Text;
import java.util.Arrays;
import java.util.List;

/** Show how a text departs from its golden. */
public final class Diffs {
  private static final int CONTEXT = 3;
  private static final int MAX_COMPARED_LINES = 2000;
  private static final int MAX_SHOWN_LINES = 200;
  private static final int MAX_LINE_LENGTH = 400;

  private Diffs() {}

  /** Return a unified diff with control characters made visible, or nothing for equal texts. */
  public static String unified(String name, String expected, String actual) {
    List<String> before = List.of(expected.split("\n", -1));
    List<String> after = List.of(actual.split("\n", -1));
    int same = Arrays.mismatch(before.toArray(), after.toArray());
    if (same < 0) {
      return "";
    }
    // The cost of a diff grows with the square of the lines that differ, so only the first ones are
    // compared.
    before = before.subList(0, Math.min(before.size(), same + MAX_COMPARED_LINES));
    after = after.subList(0, Math.min(after.size(), same + MAX_COMPARED_LINES));
    List<String> lines =
        UnifiedDiffUtils.generateUnifiedDiff(
            "expected " + name, "actual " + name, before, DiffUtils.diff(before, after), CONTEXT);
    return lines.stream()
            .limit(MAX_SHOWN_LINES)
            .map(line -> Text.escapeControls(Text.clip(line, MAX_LINE_LENGTH)) + "\n")
            .collect(joining())
        + (lines.size() > MAX_SHOWN_LINES ? "…\n" : "");
  }
}
