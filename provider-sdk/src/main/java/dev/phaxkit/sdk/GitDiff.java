package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asks git which files and lines of a working tree differ from a commit. */
final class GitDiff {
  private static final Pattern HUNK = Pattern.compile("@@ -[\\d,]+ \\+(\\d+)(?:,(\\d+))? @@");

  /** Every option is spelled out, so that the user's git config cannot change the output. */
  private static final String DIFF =
      "-c core.quotePath=true -c diff.autoRefreshIndex=true diff --no-color --no-ext-diff"
          + " --no-textconv --find-renames --diff-filter=d --submodule=short";

  private static final String HUNKS_ONLY =
      " --unified=0 --inter-hunk-context=0 --src-prefix=a/ --dst-prefix=b/";

  private final Path root;
  private final Map<String, NavigableMap<Integer, Integer>> ranges = new TreeMap<>();

  GitDiff(Path root) {
    this.root = root;
  }

  Changes since(String base) throws IOException, InterruptedException {
    ToolRun lookUp = git("rev-parse --verify --quiet --end-of-options", base + "^{commit}");
    if (lookUp.exitCode() == 1 && base.equals("HEAD")) {
      // The repository has no commit yet, so every file is new.
      addNewFiles(output(git("ls-files -z --cached")));
    } else if (lookUp.exitCode() == 1) {
      throw new DeclineException(
          "this repository has no commit " + Text.quote(base),
          "Fetch that commit. In a shallow clone, run `git fetch --unshallow`.");
    } else {
      String commit = output(lookUp).strip();
      addChangedFiles(output(git(DIFF + " --numstat -z", commit, "--")));
      addHunks(output(git(DIFF + HUNKS_ONLY, commit, "--")));
    }
    addNewFiles(output(git("ls-files -z --others --exclude-standard")));
    return new Changes(ranges);
  }

  private void addNewFiles(String names) {
    for (String name : names.split("\0", -1)) {
      if (!name.isEmpty()) {
        // A nested repository is listed with a final slash.
        rangesOf(name.endsWith("/") ? name.substring(0, name.length() - 1) : name)
            .put(1, Integer.MAX_VALUE);
      }
    }
  }

  /** Read "ADDED DELETED PATH" entries. A rename has no path there: its two names follow. */
  private void addChangedFiles(String numstat) {
    Iterator<String> entries = List.of(numstat.split("\0", -1)).iterator();
    for (String entry = entries.next(); !entry.isEmpty(); entry = entries.next()) {
      String name = entry.split("\t", 3)[2];
      if (name.isEmpty()) {
        entries.next();
        name = entries.next();
      }
      NavigableMap<Integer, Integer> changed = rangesOf(name);
      boolean isBinary = entry.startsWith("-");
      if (isBinary) {
        changed.put(1, Integer.MAX_VALUE);
      }
    }
  }

  private void addHunks(String patch) {
    NavigableMap<Integer, Integer> changed = new TreeMap<>();
    boolean inHeader = false;
    for (String line : patch.split("\n", -1)) {
      Matcher hunk = HUNK.matcher(line);
      if (line.startsWith("diff --git ")) {
        inHeader = true;
      } else if (inHeader && line.startsWith("+++ ") && !line.equals("+++ /dev/null")) {
        changed = rangesOf(unquoted(line.substring("+++ ".length())).substring("b/".length()));
      } else if (hunk.lookingAt()) {
        inHeader = false;
        int named = Integer.parseInt(hunk.group(1));
        int count = hunk.group(2) == null ? 1 : Integer.parseInt(hunk.group(2));
        int first = count == 0 ? named + 1 : named;
        changed.merge(first, first + count - 1, Math::max);
      }
    }
  }

  /** git adds a tab to a name with a space, and writes an unusual name as a C string of bytes. */
  private static String unquoted(String header) {
    String name = header.endsWith("\t") ? header.substring(0, header.length() - 1) : header;
    if (!name.startsWith("\"")) {
      return name;
    }
    byte[] bytes = new byte[name.length()];
    int length = 0;
    for (int i = 1; i < name.length() - 1; i++) {
      int c = name.charAt(i);
      if (c == '\\' && Character.isDigit(name.charAt(i + 1))) {
        c = Integer.parseInt(name, i + 1, i + 4, 8);
        i += 3;
      } else if (c == '\\') {
        c = "\007\b\t\n\013\f\r\"\\".charAt("abtnvfr\"\\".indexOf(name.charAt(++i)));
      }
      bytes[length++] = (byte) c;
    }
    return new String(bytes, 0, length, UTF_8);
  }

  private NavigableMap<Integer, Integer> rangesOf(String file) {
    return ranges.computeIfAbsent(file, name -> new TreeMap<>());
  }

  private ToolRun git(String words, String... more) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(("git " + words).split(" ", -1)));
    command.addAll(List.of(more));
    return Tool.of(command).in(root).withVariable("GIT_DIFF_OPTS", "").run();
  }

  private static String output(ToolRun git) {
    if (git.exitCode() != 0) {
      throw new DeclineException(
          "git cannot tell what changed: " + Text.oneLine(git.stderr()),
          "Run the provider in a git working tree where `git status` works.");
    }
    return git.stdout();
  }
}
