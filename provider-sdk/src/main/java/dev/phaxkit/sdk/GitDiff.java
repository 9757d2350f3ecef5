package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.sdk.Changes.Hunk;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks git which files and lines of a working tree differ from a commit. */
final class GitDiff {
  private static final Pattern HUNK =
      Pattern.compile("@@ -(\\d+)(?:,(\\d+))? \\+(\\d+)(?:,(\\d+))? @@");

  /** Every option is spelled out, so that the user's git config cannot change the output. */
  private static final String DIFF =
      "-c core.quotePath=true -c diff.autoRefreshIndex=true diff --no-color --no-ext-diff"
          + " --no-textconv --find-renames -l10000 --submodule=short --ignore-submodules=none";

  private static final String HUNKS_ONLY =
      " --diff-filter=MR --text --unified=0 --inter-hunk-context=0 --src-prefix=a/ --dst-prefix=b/";

  private final Map<String, NavigableMap<Integer, Hunk>> hunks = new TreeMap<>();
  private final Map<String, String> renames = new TreeMap<>();
  private final Set<String> removed = new TreeSet<>();

  private GitDiff() {}

  static Changes since(String base, GitClient git) throws IOException, InterruptedException {
    GitDiff diff = new GitDiff();
    Optional<String> commit = git.commit(base);
    List<String> untracked =
        git.entries("ls-files -z --others --exclude-standard" + (commit.isEmpty() ? " -c" : ""));
    if (commit.isPresent()) {
      diff.compare(git, commit.get(), !untracked.isEmpty());
    }
    for (String name : untracked) {
      // A nested repository is listed with a final slash.
      String file = name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
      if (!diff.hunks.containsKey(file)) {
        diff.hunksOf(file).put(1, Hunk.WHOLE_FILE);
      }
    }
    return new Changes(diff.hunks, diff.renames, diff.removed);
  }

  private void compare(GitClient git, String commit, boolean hasUntrackedFiles)
      throws IOException, InterruptedException {
    List<String> statuses = git.entries(DIFF + " --name-status -z", commit, "--");
    if (hasUntrackedFiles && statuses.contains("D")) {
      // git sees a move only to a file that is in its index.
      try (ScratchFolder scratch = new ScratchFolder()) {
        GitClient staging = git.withIndexIn(scratch.path());
        staging.tool("-c core.splitIndex=false add --intent-to-add --ignore-errors .").run();
        compare(staging, commit, false);
      }
      return;
    }
    for (Iterator<String> entries = statuses.iterator(); entries.hasNext(); ) {
      char status = entries.next().charAt(0);
      String former = entries.next();
      String file = status == 'R' ? entries.next() : former;
      if (status == 'R') {
        renames.put(file, former);
      }
      if (status == 'R' || status == 'D') {
        removed.add(former);
      }
      if (status == 'M' || status == 'R') {
        hunksOf(file);
      } else if (status != 'D') {
        hunksOf(file).put(1, Hunk.WHOLE_FILE);
      }
    }
    if (!hunks.isEmpty()) {
      git.require(git.tool(DIFF + HUNKS_ONLY, commit, "--"), new PatchReader());
    }
  }

  private NavigableMap<Integer, Hunk> hunksOf(String file) {
    return hunks.computeIfAbsent(file, name -> new TreeMap<>());
  }

  /** Reads a patch of any size as git prints it, and keeps only where its hunks are. */
  private final class PatchReader extends OutputStream {
    private final byte[] line = new byte[1 << 15];
    private int length;
    private boolean inHeader;
    private NavigableMap<Integer, Hunk> current = new TreeMap<>();

    @Override
    public void write(int b) {
      if (b == '\n') {
        read(new String(line, 0, length, ISO_8859_1));
        length = 0;
      } else if (length < line.length) {
        line[length++] = (byte) b;
      }
    }

    private void read(String text) {
      Matcher hunk = HUNK.matcher(text);
      if (text.startsWith("diff --git ")) {
        inHeader = true;
      } else if (inHeader && text.startsWith("+++ ")) {
        current = hunksOf(unquoted(text.substring("+++ ".length())).substring("b/".length()));
      } else if (hunk.lookingAt()) {
        inHeader = false;
        int formerLast = last(hunk.group(1), hunk.group(2));
        int last = last(hunk.group(3), hunk.group(4));
        current.put(last - count(hunk.group(4)) + 1, new Hunk(last, formerLast));
      }
    }
  }

  /** An empty range is given by the line before it, which is then its last line too. */
  private static int last(String start, @Nullable String count) {
    return Integer.parseInt(start) + Math.max(0, count(count) - 1);
  }

  private static int count(@Nullable String count) {
    return count == null ? 1 : Integer.parseInt(count);
  }

  /** git adds a tab to a name with a space, and writes an unusual name as a C string of bytes. */
  private static String unquoted(String header) {
    String name = header.endsWith("\t") ? header.substring(0, header.length() - 1) : header;
    if (!name.startsWith("\"")) {
      return name;
    }
    // Java has each of git's escapes but those for a bell and a vertical tab.
    String bytes =
        name.substring(1, name.length() - 1)
            .replace("\\\\", "\\134")
            .replace("\\a", "\\007")
            .replace("\\v", "\\013")
            .translateEscapes();
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
