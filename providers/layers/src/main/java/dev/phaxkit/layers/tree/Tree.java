package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.Glob;
import dev.phaxkit.sdk.WorkTree;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The files of a working tree, of a commit, or of a working tree with a plan's files added. */
public final class Tree {
  private enum Presence {
    FILE,
    OPAQUE,
    DELETED
  }

  private static final byte[] NO_BYTES = {};

  private final WorkTree workTree;
  private final List<String> files;
  private final Set<String> fileSet;
  private final List<String> opaque;
  private final Map<String, byte[]> notOnDisk;
  private final Map<String, List<String>> byExtension = new HashMap<>();

  /**
   * @param files regular files, sorted
   * @param notOnDisk the content of each file that is not as the disk has it
   */
  private Tree(
      WorkTree workTree, List<String> files, List<String> opaque, Map<String, byte[]> notOnDisk) {
    this.workTree = workTree;
    this.files = files;
    this.fileSet = new HashSet<>(files);
    this.opaque = opaque;
    this.notOnDisk = notOnDisk;
    for (String file : files) {
      byExtension.computeIfAbsent(extension(file), unused -> new ArrayList<>()).add(file);
    }
  }

  /** List the files that git tracks or would track. */
  public static Tree of(WorkTree workTree) throws IOException, InterruptedException {
    List<String> files = new ArrayList<>();
    List<String> opaque = new ArrayList<>();
    List<String> listed = workTree.listed();
    List<Presence> found =
        Workers.map(listed, (name, buffer) -> presence(workTree.root().resolve(name)));
    for (int i = 0; i < listed.size(); i++) {
      if (found.get(i) != Presence.DELETED) {
        (found.get(i) == Presence.FILE ? files : opaque).add(listed.get(i));
      }
    }
    return new Tree(workTree, files, opaque, Map.of());
  }

  private static Presence presence(Path path) {
    if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
      return Presence.FILE;
    }
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS) ? Presence.OPAQUE : Presence.DELETED;
  }

  /**
   * Return the tree of a commit. Only the files that differ from this tree's are fetched from git.
   *
   * @param changed the files that were edited since the commit
   * @param isRead which files the caller may read
   */
  public Tree at(String commit, Set<String> changed, Predicate<String> isRead)
      throws IOException, InterruptedException {
    List<String> all = new ArrayList<>(workTree.filesAt(commit));
    Collections.sort(all);
    List<String> different =
        all.stream().filter(file -> changed.contains(file) || !has(file)).filter(isRead).toList();
    Map<String, byte[]> contents = new HashMap<>();
    // A file that git cannot give must not be read from the disk in its place.
    different.forEach(file -> contents.put(file, NO_BYTES));
    contents.putAll(different.isEmpty() ? Map.of() : workTree.readAt(commit, different));
    return new Tree(workTree, all, List.of(), contents);
  }

  /** Return this tree with an empty file at each of some paths that has none. */
  public Tree withNewFiles(Collection<String> paths) {
    Map<String, byte[]> added = new HashMap<>();
    paths.stream().filter(path -> !has(path)).forEach(path -> added.put(path, NO_BYTES));
    List<String> all = new ArrayList<>(files);
    all.addAll(added.keySet());
    Collections.sort(all);
    return new Tree(workTree, all, opaque, added);
  }

  public WorkTree workTree() {
    return workTree;
  }

  public Path root() {
    return workTree.root();
  }

  /** Return the regular files, as sorted paths from the root. */
  public List<String> files() {
    return files;
  }

  /** Return what git lists but is no regular file: symbolic links and nested repositories. */
  public List<String> opaque() {
    return opaque;
  }

  public boolean has(String file) {
    return fileSet.contains(file);
  }

  /** Return the files that have one of some extensions, sorted. */
  public List<String> withExtensions(Collection<String> extensions) {
    List<String> found = new ArrayList<>();
    for (String extension : extensions) {
      found.addAll(byExtension.getOrDefault(extension, List.of()));
    }
    Collections.sort(found);
    return found;
  }

  /** Return the files that have a name, in any folder. */
  public List<String> named(String name) {
    String ending = "/" + name;
    List<String> found = new ArrayList<>();
    for (String file : byExtension.getOrDefault(extension(name), List.of())) {
      if (file.endsWith(ending) || file.equals(name)) {
        found.add(file);
      }
    }
    return found;
  }

  /** Return the files in a folder, at any depth. */
  public List<String> under(String folder) {
    // '0' is the character after '/'.
    return folder.isEmpty() ? files : files.subList(position(folder + "/"), position(folder + "0"));
  }

  private int position(String path) {
    int found = Collections.binarySearch(files, path);
    return found < 0 ? -found - 1 : found;
  }

  public boolean hasMatch(Glob glob) {
    return under(fixedFolder(glob.toString())).stream().anyMatch(glob::matches);
  }

  /** Tell whether a file of this tree is as the disk has it. */
  public boolean isOnDisk(String file) {
    return !notOnDisk.containsKey(file);
  }

  public InputStream open(String file) throws IOException {
    byte[] content = notOnDisk.get(file);
    return content == null
        ? new FileInputStream(root() + "/" + file)
        : new ByteArrayInputStream(content);
  }

  /** Read the first 4 MiB of a file, taking one that cannot be read as empty. */
  public byte[] bytes(String file) {
    try (InputStream input = open(file)) {
      return input.readNBytes(SourceBytes.LIMIT);
    } catch (IOException e) {
      return NO_BYTES;
    }
  }

  /** Read a file as {@link #bytes} does, as UTF-8 without a byte order mark. */
  public String text(String file) {
    String text = new String(bytes(file), UTF_8);
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** Return the innermost folder that holds everything a glob can match. */
  public static String fixedFolder(String glob) {
    int wildcard = glob.replace('?', '*').indexOf('*');
    return parent(wildcard < 0 ? glob : glob.substring(0, wildcard));
  }

  /** Write a path as a glob. Globs have no escapes, so an awkward character becomes a wildcard. */
  public static String glob(String path) {
    char[] glob = path.toCharArray();
    for (int i = 0; i < glob.length; i++) {
      if ("*{}\\`".indexOf(glob[i]) >= 0 || Character.isISOControl(glob[i])) {
        glob[i] = '?';
      }
    }
    return new String(glob);
  }

  /** Return the folder of a path, which is empty at the root. */
  public static String parent(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Return what follows the last dot in a file's name, or nothing if it has no dot. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot < 0 || path.indexOf('/', dot) >= 0 ? "" : path.substring(dot + 1);
  }

  /** Return a folder with a final slash, or the empty text for the root. */
  public static String prefix(String folder) {
    return folder.isEmpty() ? "" : folder + "/";
  }

  /** Return the part of a path that follows a folder around it. */
  public static String below(String folder, String path) {
    return folder.isEmpty() ? path : path.substring(Math.min(path.length(), folder.length() + 1));
  }

  /** Return the innermost of some folders that is or holds a path, or else the root. */
  public static String innermost(Set<String> folders, String path) {
    String folder = path;
    while (!folder.isEmpty() && !folders.contains(folder)) {
      folder = parent(folder);
    }
    return folder;
  }

  /** Split a path into its names. */
  public static List<String> names(String path) {
    List<String> names = new ArrayList<>();
    for (String name : path.split("/", -1)) {
      if (!name.isEmpty()) {
        names.add(name);
      }
    }
    return names;
  }

  /**
   * Follow a relative path from a folder. The result is empty if the path is absolute or leaves the
   * tree.
   */
  public static Optional<String> resolve(String folder, String relative) {
    String path = relative.replace('\\', '/');
    if (path.startsWith("/")) {
      return Optional.empty();
    }
    StringBuilder result = new StringBuilder(folder.length() + path.length() + 1).append(folder);
    int start = 0;
    while (start < path.length()) {
      int slash = path.indexOf('/', start);
      int end = slash < 0 ? path.length() : slash;
      if (end - start == 2 && path.startsWith("..", start)) {
        if (result.isEmpty()) {
          return Optional.empty();
        }
        result.setLength(Math.max(0, result.lastIndexOf("/")));
      } else if (end - start > 1 || (end > start && path.charAt(start) != '.')) {
        result.append(result.isEmpty() ? "" : "/").append(path.substring(start, end));
      }
      start = end + 1;
    }
    return Optional.of(result.toString());
  }
}
