package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What changed in a working tree. {@link Authors} knows who changed it. */
public final class TreeScan {
  /** How git sees a changed path. */
  public enum Kind {
    /** HEAD has it. */
    TRACKED,
    /** Only the index has it. */
    ADDED,
    UNTRACKED,
    IGNORED
  }

  /** A file as a commit has it: its git mode and its object's id. */
  public record Committed(String mode, String id) {
    static final Committed ABSENT = new Committed("000000", "");

    public boolean exists() {
      return !mode.equals(ABSENT.mode);
    }

    boolean isFile() {
      return mode.startsWith("100");
    }
  }

  private static final String GITLINK = "160000";

  public final Path root;

  /** The paths that differ from HEAD. */
  public final SortedMap<String, Kind> changes = new TreeMap<>();

  /** The files that git ignores. A folder that it ignores whole is one entry, ending in a slash. */
  public final SortedSet<String> ignored = new TreeSet<>();

  /** The paths at which the index points to a commit of another repository. */
  public final SortedSet<String> gitlinks = new TreeSet<>();

  private final WatchedPaths watched;
  private final Git git;
  private final Set<String> indexed = new HashSet<>();
  private final Set<String> watchedAndIgnored = new HashSet<>();
  private final Map<String, Committed> atHead = new HashMap<>();
  private final Map<String, String> fingerprints = new HashMap<>();

  /** The paths whose staged change may have been undone on disk. */
  private final Set<String> changedTwice = new HashSet<>();

  private String head = "";

  private TreeScan(Path root, WatchedPaths watched) {
    this.root = root;
    this.watched = watched;
    git = new Git(root);
  }

  /** Scan a person's own checkout, with one call of git that writes nothing. */
  public static TreeScan ofCheckout(Path root, WatchedPaths watched) throws IOException {
    TreeScan scan = new TreeScan(root, watched);
    scan.readStatus("--no-optional-locks");
    return scan;
  }

  /**
   * Scan one of phax's worktrees, and find what {@code git status} leaves out too: ignored files
   * that a plan names, files under a submodule that was never fetched, and edits behind an
   * assume-unchanged or skip-worktree flag. Those flags are cleared, so that git shows a person the
   * same changes that phax reports.
   */
  public static TreeScan ofWorktree(Path root, Collection<String> planned, WatchedPaths watched)
      throws IOException {
    TreeScan scan = new TreeScan(root, watched);
    scan.readIndex();
    scan.readStatus("--no-pager");
    for (String link : scan.gitlinks) {
      if (!scan.isRepository(link) && !Disk.list(root.resolve(link)).isEmpty()) {
        scan.changes.putIfAbsent(link, Kind.TRACKED);
      }
    }
    for (String file : planned) {
      if (!scan.indexed.contains(file) && scan.isIgnoredFile(file)) {
        scan.changes.putIfAbsent(file, Kind.IGNORED);
      }
    }
    return scan;
  }

  static TreeScan ofWorktree(Path root) throws IOException {
    return ofWorktree(root, List.of(), WatchedPaths.NONE);
  }

  /** Return the id of HEAD as it was at the scan. */
  public String head() {
    return head;
  }

  /** Return the changes, with the watched files that git ignores. */
  Set<String> changedOrWatched() {
    Set<String> paths = new TreeSet<>(changes.keySet());
    paths.addAll(watchedAndIgnored);
    return paths;
  }

  boolean watches(String path) {
    return watched.covers(path);
  }

  /** Return each path that differs from a commit, as the commit has it. */
  public SortedMap<String, Committed> since(String commit) throws IOException {
    SortedMap<String, Committed> found = new TreeMap<>();
    changedOrWatched()
        .forEach(path -> found.put(path, atHead.getOrDefault(path, Committed.ABSENT)));
    Set<String> uncertain = new HashSet<>(changedTwice);
    if (!commit.equals(head)) {
      List<String> fields =
          git.entries(
              "diff-tree",
              "-r",
              "-z",
              "--no-renames",
              "--ignore-submodules=none",
              commit,
              head,
              "--");
      // Each change is ":OLD-MODE NEW-MODE OLD-ID NEW-ID STATUS", and then its path.
      for (int i = 0; i < fields.size(); i += 2) {
        String[] words = fields.get(i).substring(1).split(" ", -1);
        if (found.put(fields.get(i + 1), new Committed(words[0], words[2])) != null) {
          uncertain.add(fields.get(i + 1));
        }
      }
    }
    removeUnchanged(found, uncertain);
    for (Map.Entry<String, Committed> change : Map.copyOf(found).entrySet()) {
      String path = change.getKey();
      if (change.getValue().mode.equals(GITLINK)
          && watched.mayCoverUnder(path)
          && isRepository(path)) {
        ofCheckout(root.resolve(path), WatchedPaths.NONE)
            .since(change.getValue().id)
            .forEach(
                (inner, version) -> {
                  if (watched.covers(path + "/" + inner)) {
                    found.put(path + "/" + inner, version);
                  }
                });
      }
    }
    return found;
  }

  public boolean exists(String path) {
    return Files.exists(root.resolve(path), NOFOLLOW_LINKS);
  }

  public boolean isLink(String path) {
    return Files.isSymbolicLink(root.resolve(path));
  }

  public boolean isRepository(String path) {
    return isFolder(path) && Files.exists(root.resolve(path).resolve(".git"));
  }

  /** List the repositories that were made in a tracked folder, which git passes over in silence. */
  List<String> repositoriesInTrackedFolders() {
    Set<String> folders = new TreeSet<>();
    indexed.forEach(file -> folders.addAll(TreePaths.foldersAbove(file)));
    return folders.stream().filter(this::isRepository).toList();
  }

  Set<String> ignoredFiles() throws IOException {
    Set<String> files = new TreeSet<>();
    for (String entry : ignored) {
      files.addAll(ignoredFilesIn(entry));
    }
    return files;
  }

  /** List an ignored entry's files one by one. A folder with over 1,000 of them stays one entry. */
  List<String> ignoredFilesIn(String entry) throws IOException {
    List<String> inside = new ArrayList<>();
    return walk(entry, folder -> true, 1000, inside) ? inside : List.of(entry);
  }

  /**
   * Return a text that changes whenever the content at a path does. The path is read at the first
   * call only.
   */
  public String fingerprint(String path) throws IOException {
    String known = fingerprints.get(path);
    if (known == null) {
      known = digest(path);
      fingerprints.put(path, known);
    }
    return known;
  }

  private String digest(String path) throws IOException {
    Path file = root.resolve(path);
    MessageDigest digest = sha256();
    if (isLink(path)) {
      digest.update(("link " + Files.readSymbolicLink(file)).getBytes(UTF_8));
    } else if (Files.isRegularFile(file)) {
      digest.update((byte) (Files.isExecutable(file) ? 1 : 0));
      try (InputStream input = new DigestInputStream(Files.newInputStream(file), digest)) {
        input.transferTo(OutputStream.nullOutputStream());
      }
    } else if (isRepository(path)) {
      digest.update(new Git(file).attempt("show-ref", "--head").stdout());
      TreeScan inner = ofWorktree(file);
      for (String change : inner.changes.keySet()) {
        digest.update((change + "\0" + inner.fingerprint(change)).getBytes(UTF_8));
      }
    } else if (gitlinks.contains(path)) {
      for (Path entry : Disk.list(file)) {
        String inner = root.relativize(entry).toString();
        digest.update((inner + "\0" + fingerprint(inner)).getBytes(UTF_8));
      }
    } else {
      return Authors.ABSENT;
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  // Git does the hashing, because a checkout may convert line ends or run a filter.
  private void removeUnchanged(Map<String, Committed> found, Set<String> uncertain) {
    List<String> files = new ArrayList<>();
    for (String path : uncertain) {
      Committed old = found.getOrDefault(path, Committed.ABSENT);
      Path file = root.resolve(path);
      if (!old.exists() && !exists(path)) {
        found.remove(path);
      } else if (old.isFile()
          && Files.isRegularFile(file, NOFOLLOW_LINKS)
          && Files.isExecutable(file) == old.mode.endsWith("755")
          && !path.contains("\n")) {
        files.add(path);
      }
    }
    if (!files.isEmpty()) {
      Iterator<String> ids =
          git.reading(files.stream().map(path -> "./" + path).toList(), '\n')
              .run("hash-object", "--stdin-paths")
              .lines()
              .iterator();
      for (String path : files) {
        if (ids.next().equals(requireNonNull(found.get(path)).id)) {
          found.remove(path);
        }
      }
    }
  }

  private void readIndex() {
    List<String> assumed = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    // An entry is "TAG MODE ID STAGE<tab>PATH". A lower-case tag means assume-unchanged.
    for (String entry : git.entries("ls-files", "-v", "--stage", "-z")) {
      String path = entry.substring(entry.indexOf('\t') + 1);
      char tag = entry.charAt(0);
      indexed.add(path);
      if (entry.startsWith(GITLINK, 2)) {
        gitlinks.add(path);
      }
      if (Character.isLowerCase(tag)) {
        assumed.add(path);
      }
      // A skipped file that is absent lies outside a sparse checkout, and has not been deleted.
      if (Character.toUpperCase(tag) == 'S' && exists(path)) {
        skipped.add(path);
      }
    }
    Map.of("--no-assume-unchanged", assumed, "--no-skip-worktree", skipped)
        .forEach(
            (option, paths) -> {
              if (!paths.isEmpty()) {
                git.reading(paths, '\0').run("update-index", option, "-z", "--stdin");
              }
            });
  }

  private void readStatus(String gitOption) throws IOException {
    for (String entry :
        git.entries(
            gitOption,
            "status",
            "--porcelain=v2",
            "-z",
            "--branch",
            "--no-ahead-behind",
            "--no-renames",
            "--untracked-files=all",
            "--ignored=matching",
            "--ignore-submodules=none")) {
      if (entry.startsWith("# branch.oid ")) {
        head = entry.substring(entry.lastIndexOf(' ') + 1);
      } else if (!entry.startsWith("#")) {
        readStatusEntry(entry);
      }
    }
    changes.keySet().removeIf(PhaseContext::holds);
    changedTwice.removeIf(PhaseContext::holds);
    ignored.removeIf(PhaseContext::holds);
    for (String entry : ignored) {
      List<String> inside = new ArrayList<>();
      walk(entry, watched::mayCoverUnder, Integer.MAX_VALUE, inside);
      inside.stream().filter(watched::covers).forEach(watchedAndIgnored::add);
    }
  }

  private void readStatusEntry(String entry) {
    if (entry.startsWith("!")) {
      ignored.add(entry.substring(2));
    } else if (entry.startsWith("?")) {
      // Git lists a nested repository as a folder, with a final slash.
      String path = entry.substring(2, entry.length() - (entry.endsWith("/") ? 1 : 0));
      if (changes.putIfAbsent(path, Kind.UNTRACKED) != null) {
        changedTwice.add(path);
      }
    } else {
      // "1 XY SUB HEAD-MODE INDEX-MODE DISK-MODE HEAD-ID INDEX-ID PATH". A conflict starts with
      // "u",
      // and gives three versions, of which HEAD's is the second.
      boolean conflict = entry.startsWith("u");
      String[] fields = entry.split(" ", conflict ? 11 : 9);
      String path = fields[fields.length - 1];
      Committed old =
          conflict ? new Committed(fields[4], fields[8]) : new Committed(fields[3], fields[6]);
      changes.put(path, old.exists() ? Kind.TRACKED : Kind.ADDED);
      atHead.put(path, old);
      if (!fields[1].contains(".")) {
        changedTwice.add(path);
      }
    }
  }

  /** Add the files at or under a path to a list, and tell whether they were within a limit. */
  private boolean walk(String entry, Predicate<String> enters, int limit, List<String> files)
      throws IOException {
    String path = entry.endsWith("/") ? entry.substring(0, entry.length() - 1) : entry;
    if (!isFolder(path)) {
      files.add(path);
    } else if (enters.test(path) && Files.isReadable(root.resolve(path))) {
      for (Path inner : Disk.list(root.resolve(path))) {
        if (!walk(path + "/" + inner.getFileName(), enters, limit, files)) {
          return false;
        }
      }
    }
    return files.size() <= limit;
  }

  private boolean isFolder(String path) {
    return Files.isDirectory(root.resolve(path), NOFOLLOW_LINKS);
  }

  private boolean isIgnoredFile(String path) {
    List<String> above = TreePaths.foldersAbove(path);
    return (ignored.contains(path) || above.stream().anyMatch(up -> ignored.contains(up + "/")))
        && exists(path)
        && !isFolder(path)
        && above.stream().noneMatch(this::isLink);
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
