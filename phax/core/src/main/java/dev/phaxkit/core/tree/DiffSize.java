package dev.phaxkit.core.tree;

import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** The files that some commits changed, and the lines that they added and removed. */
public record DiffSize(SortedSet<String> files, long added, long removed) {
  /**
   * Measure some commits.
   *
   * @param ranges each is a commit, or a commit, a space, and the older one to compare it with
   */
  public static DiffSize of(List<String> ranges, Git git) {
    SortedSet<String> files = new TreeSet<>();
    long added = 0;
    long removed = 0;
    // A commit that was rebased away may be gone by now, which costs only this summary.
    String output =
        git.reading(ranges, '\n')
            .attempt(
                "diff-tree", "--stdin", "-r", "--numstat", "--no-commit-id", "--no-renames", "-z")
            .stdoutText();
    for (String entry : output.split("\0", -1)) {
      String[] fields = entry.split("\t", 3);
      if (fields.length == 3) {
        files.add(fields[2]);
        added += lines(fields[0]);
        removed += lines(fields[1]);
      }
    }
    return new DiffSize(files, added, removed);
  }

  public String size() {
    return Text.count(files.size(), "file") + ", +" + added + " -" + removed;
  }

  // Git counts "-" lines for a binary file.
  private static long lines(String count) {
    return count.equals("-") ? 0 : Long.parseLong(count);
  }
}
