package dev.phaxkit.phax.run;

import dev.phaxkit.core.tree.Git;
import dev.phaxkit.schemas.internal.Text;
import java.util.List;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;

/** The files that a phase changed, and the lines that it added and removed. */
record PhaseDiff(SortedSet<String> files, long added, long removed) {
  /**
   * Measure the commits that phax made, so that a merge of main does not count as the phase's work.
   * If a person made them all, measure the whole branch.
   */
  static PhaseDiff of(PhaseState phase, Git git) {
    List<String> ranges =
        phase.ownCommits.isEmpty()
            ? List.of(phase.commit + " " + Objects.requireNonNull(phase.base))
            : phase.ownCommits;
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
    return new PhaseDiff(files, added, removed);
  }

  String size() {
    return Text.count(files.size(), "file") + ", +" + added + " -" + removed;
  }

  // Git counts "-" lines for a binary file.
  private static long lines(String count) {
    return count.equals("-") ? 0 : Long.parseLong(count);
  }
}
