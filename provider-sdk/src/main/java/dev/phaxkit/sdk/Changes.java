package dev.phaxkit.sdk;

import dev.phaxkit.schemas.gate.Span;
import java.util.Collections;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;

/** The files and lines that differ from a commit. {@link WorkTree#changesSince} finds them. */
public final class Changes {
  /**
   * The end of a changed range, now and at the commit. Where lines were only deleted the range is
   * empty: its last line is the one before its first.
   */
  record Hunk(int last, int formerLast) {
    static final Hunk WHOLE_FILE = new Hunk(Integer.MAX_VALUE, 0);
  }

  /** The hunks of each changed file, by their first lines. */
  private final Map<String, NavigableMap<Integer, Hunk>> hunks;

  private final Map<String, String> renames;
  private final Set<String> removed;

  Changes(
      Map<String, NavigableMap<Integer, Hunk>> hunks,
      Map<String, String> renames,
      Set<String> removed) {
    this.removed = removed;
    this.hunks = hunks;
    this.renames = renames;
  }

  /** Return the paths that were added, edited or moved to, sorted. Deleted files are left out. */
  public Set<String> files() {
    return Collections.unmodifiableSet(hunks.keySet());
  }

  /** Return the paths that were deleted or moved from, sorted. */
  public Set<String> removed() {
    return Collections.unmodifiableSet(removed);
  }

  /** Map each file that git sees as moved, with or without {@code git mv}, to its former path. */
  public Map<String, String> renames() {
    return Collections.unmodifiableMap(renames);
  }

  /**
   * Tell whether a place has changed: a line in it is new or edited, or lines were deleted from
   * within it. A span with no lines has changed if its file's text has.
   */
  public boolean touches(Span span) {
    NavigableMap<Integer, Hunk> changed = hunks.get(span.file());
    if (changed == null) {
      return isInChangedSubmodule(span.file());
    }
    Span.Lines lines = span.lines();
    if (lines == null) {
      return !changed.isEmpty();
    }
    Map.Entry<Integer, Hunk> nearest = changed.floorEntry(lines.end());
    return nearest != null && nearest.getValue().last() >= lines.start();
  }

  boolean isNew(String file) {
    NavigableMap<Integer, Hunk> changed = hunks.get(file);
    return changed != null && changed.containsValue(Hunk.WHOLE_FILE);
  }

  /** Return the number that a line had at the commit, or -1 if it has changed. 0 stays 0. */
  int formerLine(String file, int line) {
    NavigableMap<Integer, Hunk> changed = hunks.get(file);
    Map.Entry<Integer, Hunk> above = changed == null ? null : changed.floorEntry(line);
    if (above == null) {
      return line;
    }
    Hunk hunk = above.getValue();
    return line <= hunk.last() ? -1 : line - hunk.last() + hunk.formerLast();
  }

  // git names a nested repository as a whole, so each file in one has to count as changed.
  private boolean isInChangedSubmodule(String file) {
    for (int slash = file.indexOf('/'); slash >= 0; slash = file.indexOf('/', slash + 1)) {
      if (hunks.containsKey(file.substring(0, slash))) {
        return true;
      }
    }
    return false;
  }
}
