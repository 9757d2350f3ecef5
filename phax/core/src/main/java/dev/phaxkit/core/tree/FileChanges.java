package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Read both sides of some changes, with one call of git. */
public final class FileChanges {
  /** Hand-written code is smaller. A larger file is judged by its path alone. */
  private static final int MAX_TEXT_BYTES = 4 << 20;

  private FileChanges() {}

  /** List every change since a commit, whoever made it. */
  public static List<FileChange> since(TreeScan scan, String base, Predicate<String> needsText)
      throws IOException {
    SortedMap<String, TreeScan.Committed> sinceBase = scan.since(base);
    return read(scan, sinceBase.keySet(), sinceBase, needsText, null);
  }

  /** Return a reader of a tree's files. It gives an empty text for a path that is no plain file. */
  public static Function<String, String> reader(Path root) {
    return path -> path.indexOf(0) < 0 ? textOf(root.resolve(path)) : "";
  }

  private static String textOf(Path file) {
    try {
      return Files.isRegularFile(file) && Files.size(file) <= MAX_TEXT_BYTES
          ? new String(Files.readAllBytes(file), UTF_8)
          : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static List<FileChange> read(
      TreeScan scan,
      Collection<String> paths,
      Map<String, TreeScan.Committed> sinceBase,
      Predicate<String> needsText,
      @Nullable Authors authors)
      throws IOException {
    Set<String> wanted = new HashSet<>();
    Set<String> ids = new HashSet<>();
    for (String path : paths) {
      TreeScan.Committed old = sinceBase.getOrDefault(path, TreeScan.Committed.ABSENT);
      if (needsText.test(path) && wanted.add(path) && old.isFile()) {
        ids.add(old.id());
      }
    }
    Map<String, String> texts = new Git(scan.root).texts(ids);
    List<FileChange> changes = new ArrayList<>();
    for (String path : paths) {
      TreeScan.Committed old = sinceBase.getOrDefault(path, TreeScan.Committed.ABSENT);
      String before = old.exists() ? texts.getOrDefault(old.id(), "") : null;
      boolean byGate = false;
      if (authors != null) {
        Optional<Path> copy = authors.acceptedCopy(path);
        Optional<String> expected = authors.expected(path);
        if (copy.isPresent()) {
          before = textOf(copy.get());
        } else if (expected.isPresent()) {
          before = expected.get().equals(Authors.ABSENT) ? null : requireNonNullElse(before, "");
        }
        byGate = authors.sourceOf(scan, path).orElse(null) == Authors.Source.GATE;
      }
      String after =
          !scan.exists(path) ? null : wanted.contains(path) ? textOf(scan.root.resolve(path)) : "";
      boolean ignoresWork =
          ("/" + path).endsWith("/.gitignore") && hasNewRuleFor(scan, wanted, path, before);
      changes.add(new FileChange(path, before, after, byGate, ignoresWork));
    }
    return changes;
  }

  // Git goes on tracking such a file, but ruff, Prettier and others no longer look at it.
  private static boolean hasNewRuleFor(
      TreeScan scan, Set<String> files, String ignoreFile, @Nullable String before) {
    List<String> oldRules = requireNonNullElse(before, "").lines().map(String::strip).toList();
    List<String> committable =
        files.stream()
            .filter(file -> scan.exists(file) && scan.changes.get(file) != TreeScan.Kind.IGNORED)
            .map(file -> "./" + file)
            .toList();
    // Each match has four fields: the rule's file, its line, the rule and the path.
    String[] fields =
        new Git(scan.root)
            .reading(committable, '\0')
            .ask("check-ignore", "--no-index", "--verbose", "-z", "--stdin")
            .orElse("")
            .split("\0", -1);
    for (int i = 0; i + 3 < fields.length; i += 4) {
      String rule = fields[i + 2];
      if (fields[i].equals(ignoreFile) && !rule.startsWith("!") && !oldRules.contains(rule)) {
        return true;
      }
    }
    return false;
  }
}
