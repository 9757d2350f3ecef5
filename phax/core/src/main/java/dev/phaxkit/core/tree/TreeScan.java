package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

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
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * How the files of one of phax's worktrees differ from its HEAD. It also finds what {@code git
 * status} leaves out: ignored files that a plan names, files under a submodule that was never
 * fetched, and edits behind an assume-unchanged or skip-worktree flag.
 */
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

  public final Path root;
  public final SortedMap<String, Kind> changes = new TreeMap<>();

  /** The paths at which the index points to a commit of another repository. */
  public final SortedSet<String> gitlinks = new TreeSet<>();

  private final Set<String> indexed = new HashSet<>();

  private TreeScan(Path root) {
    this.root = root;
  }

  /**
   * Scan a working tree. This clears the index flags that hide an edit, so that git shows a person
   * the same changes that phax reports.
   *
   * @param named the files to report even if git ignores them
   */
  public static TreeScan of(Path root, Collection<String> named) throws IOException {
    TreeScan scan = new TreeScan(root);
    scan.readIndex();
    scan.readStatus();
    for (String link : scan.gitlinks) {
      if (!scan.isRepository(link) && !Disk.list(root.resolve(link)).isEmpty()) {
        scan.changes.putIfAbsent(link, Kind.TRACKED);
      }
    }
    for (String file : named) {
      if (!scan.indexed.contains(file) && scan.isPlainFileOfThisTree(file)) {
        scan.changes.putIfAbsent(file, Kind.IGNORED);
      }
    }
    scan.changes.keySet().removeIf(path -> path.startsWith(Workspace.PHASE_CONTEXT + "/"));
    return scan;
  }

  public boolean isRepository(String path) {
    return Files.isDirectory(root.resolve(path), NOFOLLOW_LINKS)
        && Files.exists(root.resolve(path).resolve(".git"));
  }

  /** List the repositories that were made in a tracked folder, which git passes over in silence. */
  public List<String> repositoriesInTrackedFolders() {
    Set<String> folders = new TreeSet<>();
    indexed.forEach(file -> folders.addAll(foldersAbove(file)));
    return folders.stream().filter(this::isRepository).toList();
  }

  /** Return a text that changes whenever the content at a path does. */
  public String fingerprint(String path) throws IOException {
    Path file = root.resolve(path);
    MessageDigest digest = sha256();
    if (Files.isSymbolicLink(file)) {
      digest.update(("link " + Files.readSymbolicLink(file)).getBytes(UTF_8));
    } else if (Files.isRegularFile(file)) {
      digest.update((byte) (Files.isExecutable(file) ? 1 : 0));
      try (InputStream input = new DigestInputStream(Files.newInputStream(file), digest)) {
        input.transferTo(OutputStream.nullOutputStream());
      }
    } else if (isRepository(path)) {
      digest.update(new Git(file).attempt("show-ref", "--head").stdout());
      TreeScan inner = of(file, List.of());
      for (String change : inner.changes.keySet()) {
        digest.update((change + "\0" + inner.fingerprint(change)).getBytes(UTF_8));
      }
    } else if (gitlinks.contains(path)) {
      for (Path entry : Disk.list(file)) {
        String inner = root.relativize(entry).toString();
        digest.update((inner + "\0" + fingerprint(inner)).getBytes(UTF_8));
      }
    } else {
      return "absent";
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  /** List the folders that lead to a path, outermost first. */
  public static List<String> foldersAbove(String path) {
    List<String> folders = new ArrayList<>();
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      folders.add(path.substring(0, slash));
    }
    return folders;
  }

  private void readIndex() {
    Git git = new Git(root);
    List<String> assumed = new ArrayList<>();
    List<String> skipped = new ArrayList<>();
    // An entry is "TAG MODE ID STAGE<tab>PATH". A lower-case tag means assume-unchanged.
    for (String entry : git.entries("ls-files", "-v", "--stage", "-z")) {
      String path = entry.substring(entry.indexOf('\t') + 1);
      char tag = entry.charAt(0);
      indexed.add(path);
      if (entry.startsWith("160000", 2)) {
        gitlinks.add(path);
      }
      if (Character.isLowerCase(tag)) {
        assumed.add(path);
      }
      // A skipped file that is absent lies outside a sparse checkout, and has not been deleted.
      if (Character.toUpperCase(tag) == 'S' && Files.exists(root.resolve(path), NOFOLLOW_LINKS)) {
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

  private void readStatus() {
    for (String entry :
        new Git(root)
            .entries(
                "--no-optional-locks",
                "status",
                "--porcelain",
                "-z",
                "--no-renames",
                "--untracked-files=all",
                "--ignore-submodules=none")) {
      // Git lists a nested repository as a folder, with a final slash.
      String path = entry.substring(3, entry.length() - (entry.endsWith("/") ? 1 : 0));
      boolean added = entry.charAt(0) == 'A' || entry.charAt(1) == 'A';
      changes.putIfAbsent(
          path, entry.startsWith("??") ? Kind.UNTRACKED : added ? Kind.ADDED : Kind.TRACKED);
    }
  }

  private boolean isPlainFileOfThisTree(String path) {
    Path file = root.resolve(path);
    return Files.exists(file, NOFOLLOW_LINKS)
        && !Files.isDirectory(file, NOFOLLOW_LINKS)
        && foldersAbove(path).stream()
            .noneMatch(
                folder ->
                    gitlinks.contains(folder)
                        || changes.containsKey(folder)
                        || Files.isSymbolicLink(root.resolve(folder)))
        && !changes.containsKey(path)
        // Where the file system ignores case, a tracked file also exists under other spellings.
        && new Git(root).attempt("check-ignore", "--quiet", "--", "./" + path).succeeded();
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
