package dev.phaxkit.sdk;

import dev.phaxkit.schemas.gate.Span;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/** The files and lines that differ from a commit. {@link WorkTree#changesSince} finds them. */
public final class Changes {
  /**
   * For each changed file, the first line of each changed range, mapped to its last line. Where
   * lines were only deleted the range is empty: its last line is the one before its first.
   */
  private final Map<String, NavigableMap<Integer, Integer>> ranges;

  Changes(Map<String, NavigableMap<Integer, Integer>> ranges) {
    this.ranges = ranges;
  }

  /** Return the paths that were added or edited, sorted. Deleted files are left out. */
  public Set<String> files() {
    return Collections.unmodifiableSet(ranges.keySet());
  }

  /**
   * Tell whether a place has changed: a line in it is new or edited, or lines were deleted from
   * within it. A span with no lines has changed if its file has.
   */
  public boolean touches(Span span) {
    NavigableMap<Integer, Integer> changed = ranges.get(span.file());
    if (changed == null) {
      return isInChangedSubmodule(span.file());
    }
    Span.Lines lines = span.lines();
    if (lines == null) {
      return true;
    }
    Map.Entry<Integer, Integer> nearest = changed.floorEntry(lines.end());
    return nearest != null && nearest.getValue() >= lines.start();
  }

  // git names a nested repository as a whole, so each file in one has to count as changed.
  private boolean isInChangedSubmodule(String file) {
    for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
      if (ranges.containsKey(file.substring(0, slash))) {
        return true;
      }
    }
    return false;
  }
}
