package dev.phaxkit.core.gate;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Shorten a log to its start, its end and the lines around its errors. Each gap is marked. */
public final class LogExcerpt {
  private static final Pattern ERROR =
      Pattern.compile(
          "ERROR|FAIL|FATAL|[Ee]rror[:\\[ ]|Exception\\b|Traceback|Caused by|panic(?:ked)?\\b|[Aa]ssertion|^\\s*(?:not ok|E  |[✗✕×●] )|left out …]");
  private static final int LINES_BEFORE = 2;
  private static final int LINES_AFTER = 12;
  private static final int MAX_LINE = 1000;

  private final List<String> lines;
  private final BitSet kept = new BitSet();
  private int room;

  private LogExcerpt(List<String> lines) {
    this.lines = lines;
  }

  /** Return the log as plain lines: all of it, or about this many characters. */
  public static String of(String log, int limit) {
    String plain = Text.withoutControls(log).stripTrailing();
    List<String> lines = plain.lines().toList();
    return plain.length() <= limit
        ? String.join("\n", lines)
        : new LogExcerpt(
                lines.stream()
                    .map(line -> Text.clip(line, Math.min(MAX_LINE, limit / 10)))
                    .toList())
            .cutTo(limit);
  }

  private String cutTo(int limit) {
    room = limit / 10;
    keepWhileThereIsRoom(0, 1);
    room += limit / 5;
    keepWhileThereIsRoom(lines.size() - 1, -1);
    room += limit * 6 / 10;
    // From both ends in turn: a compiler's first errors matter most, and a test runner's last.
    Deque<Integer> errors = errors();
    for (boolean first = true; !errors.isEmpty() && room > 0; first = !first) {
      int error = first ? errors.removeFirst() : errors.removeLast();
      for (int i = Math.max(0, error - LINES_BEFORE);
          i <= Math.min(lines.size() - 1, error + LINES_AFTER) && (room > 0 || i <= error);
          i++) {
        keep(i);
      }
    }
    keepWhileThereIsRoom(lines.size() - 1, -1);
    List<String> shown = new ArrayList<>();
    for (int i = 0; i < lines.size(); ) {
      int next = kept.nextSetBit(i) < 0 ? lines.size() : kept.nextSetBit(i);
      shown.add(next == i ? lines.get(i) : "[… " + Text.count(next - i, "line") + " left out …]");
      i = Math.max(next, i + 1);
    }
    return String.join("\n", shown);
  }

  // Lines that differ only in their numbers count once, so that one repeated message cannot fill
  // the room.
  private Deque<Integer> errors() {
    Deque<Integer> errors = new ArrayDeque<>();
    Set<String> shapes = new HashSet<>();
    Pattern numbers = Pattern.compile("\\d+");
    for (int i = 0; i < lines.size(); i++) {
      if (ERROR.matcher(lines.get(i)).find()
          && shapes.add(numbers.matcher(lines.get(i)).replaceAll(""))) {
        errors.add(i);
      }
    }
    return errors;
  }

  private void keepWhileThereIsRoom(int from, int step) {
    for (int i = from; i >= 0 && i < lines.size() && room > 0; i += step) {
      keep(i);
    }
  }

  private void keep(int line) {
    if (!kept.get(line)) {
      kept.set(line);
      room -= lines.get(line).length() + 1;
    }
  }
}
