package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The git working tree that a provider checks. Every path in an answer starts at its root. */
public final class WorkTree {
  private final Path directory;
  private final Path root;

  /** The root of the tree that this is a scratch copy of, or else this tree's own. */
  private final Path original;

  private @Nullable Map<String, List<String>> filesByName;

  private WorkTree(Path directory, Path root, Path original) {
    this.original = original;
    this.directory = directory;
    this.root = root;
  }

  /** Find the working tree around the current directory. */
  public static WorkTree current() throws IOException {
    return around(CallDirectory.current());
  }

  /** Find the working tree around a directory. Outside git, the directory itself is the root. */
  public static WorkTree around(Path directory) throws IOException {
    Path real = directory.toRealPath();
    for (Path folder = real; folder != null; folder = folder.getParent()) {
      if (Files.exists(folder.resolve(".git"))) {
        return new WorkTree(real, folder, folder);
      }
    }
    return new WorkTree(real, real, real);
  }

  /**
   * Return this tree around a folder of it, such as one that a tool must run in.
   *
   * @param folder a path from this tree's {@link #directory}, or empty for that directory
   * @throws DeclineException if it leads out of the tree
   * @throws ToolFailedException if there is no such folder
   */
  public WorkTree in(String folder) throws IOException {
    Path there = directory.resolve(folder);
    if (!Files.isDirectory(there)) {
      throw new ToolFailedException("there is no folder " + folder + " to run the tool in");
    }
    if (!there.toRealPath().startsWith(root)) {
      throw new DeclineException(
          folder + " is outside the working tree", "Name a folder inside it.");
    }
    return new WorkTree(there.toRealPath(), root, original);
  }

  /** Return the root, with symbolic links resolved. */
  public Path root() {
    return root;
  }

  /** Return the directory that this tree was found around, with symbolic links resolved. */
  public Path directory() {
    return directory;
  }

  /**
   * Make a tool that runs in that directory. In a scratch copy, paths in its command and in its
   * environment that would lead it back to the user's tree lead to the copy.
   */
  public Tool tool(List<String> command) throws IOException, InterruptedException {
    return original.equals(root)
        ? TreeTools.in(this, command)
        : TreeTools.inCopy(this, original, command);
  }

  /** Take the root out of the paths in a tool's message, so that it is the same in any checkout. */
  public String withoutRoot(String text) {
    return text.indexOf('/') < 0 || root.getNameCount() == 0
        ? text
        : text.replace(root + "/", "").replace(original + "/", "");
  }

  /**
   * Turn a file's name, as a tool gave it, into a path from the root. The file need not exist.
   *
   * @param name a {@code file:} URI, an absolute path, or a path from the directory that this tree
   *     was found around
   * @return nothing if it names the root itself or lies outside the tree
   */
  public Optional<String> pathOf(String name) {
    try {
      Path file = locate(name);
      return Optional.of(file.startsWith(root) ? file : withLinksResolved(file))
          .filter(path -> path.startsWith(root) && !path.equals(root))
          .map(path -> root.relativize(path).toString());
    } catch (InvalidPathException | IOException e) {
      return Optional.empty();
    }
  }

  /**
   * Find the file that a tool names, as {@link #pathOf} does, but only if it exists. A relative
   * path of no file may start at a subfolder or a source root: it is found if only one file ends in
   * it.
   */
  public Optional<String> find(String name) {
    Optional<String> path = pathOf(name);
    if (path.isPresent() && Files.isRegularFile(root.resolve(path.get()))) {
      return path;
    }
    if (path.isEmpty() || name.startsWith("/") || name.startsWith("../") || name.contains(":/")) {
      return Optional.empty();
    }
    String ending = "/" + directory.relativize(root.resolve(path.get()));
    List<String> fits =
        filesByName()
            .getOrDefault(ending.substring(ending.lastIndexOf('/') + 1), List.of())
            .stream()
            .filter(file -> ("/" + file).endsWith(ending))
            .toList();
    return fits.size() == 1 ? Optional.of(fits.get(0)) : Optional.empty();
  }

  /**
   * Ask git how the files on disk differ from a commit. Untracked files count, unless ignored.
   *
   * @param base a request's {@code base}, or any other name of a commit, such as {@code HEAD}
   * @throws DeclineException if this is no git repository, or it lacks that commit
   */
  public Changes changesSince(String base) throws IOException, InterruptedException {
    return GitDiff.since(base, git());
  }

  /**
   * List what git tracks or would track, sorted, without the files that were deleted. A symbolic
   * link is one entry, and so is a nested repository.
   *
   * @throws DeclineException if this is no git repository
   */
  public List<String> files() throws IOException, InterruptedException {
    return listed().stream()
        .filter(name -> Files.exists(root.resolve(name), LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  /**
   * List as {@link #files} does, but keep the files that were deleted. This is quicker, for a
   * caller that looks at each file anyway.
   */
  public List<String> listed() throws IOException, InterruptedException {
    List<String> names = new ArrayList<>();
    for (String entry : git().entries("ls-files -z --cached --others --exclude-standard")) {
      String name = entry.endsWith("/") ? entry.substring(0, entry.length() - 1) : entry;
      // During a merge, git lists each version of a file that has a conflict.
      if (names.isEmpty() || !names.get(names.size() - 1).equals(name)) {
        names.add(name);
      }
    }
    Collections.sort(names);
    return Collections.unmodifiableList(names);
  }

  /**
   * List a commit's regular files. Before the first commit, {@code HEAD} has none.
   *
   * @throws DeclineException if this is no git repository, or it lacks that commit
   */
  public List<String> filesAt(String commit) throws IOException, InterruptedException {
    Optional<String> hash = git().commit(commit);
    List<String> entries = hash.isEmpty() ? List.of() : git().entries("ls-tree -r -z", hash.get());
    // An entry is "MODE TYPE ID<tab>PATH", and a regular file's mode starts with 100.
    return entries.stream()
        .filter(entry -> entry.startsWith("100"))
        .map(entry -> entry.substring(entry.indexOf('\t') + 1))
        .toList();
  }

  /** Read a file as a commit has it, or return nothing if the commit has no such file. */
  public Optional<byte[]> readAt(String commit, String path)
      throws IOException, InterruptedException {
    return Optional.ofNullable(readAt(commit, List.of(path)).get(path));
  }

  /**
   * Read many files of a commit through one git process.
   *
   * @return the bytes of each path that the commit has, unless its name holds a line break
   * @throws DeclineException if this is no git repository, or it lacks that commit
   */
  public Map<String, byte[]> readAt(String commit, Collection<String> paths)
      throws IOException, InterruptedException {
    Optional<String> hash = git().commit(commit);
    return hash.isEmpty() ? Map.of() : git().blobs(hash.get(), paths);
  }

  private synchronized Map<String, List<String>> filesByName() {
    if (filesByName == null) {
      filesByName = Map.of();
      try {
        filesByName =
            files().stream().collect(groupingBy(file -> file.substring(file.lastIndexOf('/') + 1)));
      } catch (IOException | DeclineException outsideGit) {
        // With no list of files, no path can be completed.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    return filesByName;
  }

  WorkTree copiedTo(Path copyRoot, Path copyDirectory) {
    return new WorkTree(copyDirectory, copyRoot, root);
  }

  GitClient git() {
    return new GitClient(root);
  }

  // Tools disagree on whether to percent-encode, so the spelling that names a real file wins.
  private Path locate(String name) {
    boolean isUri = name.regionMatches(true, 0, "file:/", 0, 6);
    String spelled = isUri ? name.substring(5) : name;
    if (isUri && spelled.startsWith("//localhost/")) {
      spelled = spelled.substring("//localhost".length());
    }
    Path literal = directory.resolve(spelled).normalize();
    if (spelled.indexOf('%') < 0) {
      return literal;
    }
    Path decoded = directory.resolve(percentDecoded(spelled)).normalize();
    if (Files.exists(literal) != Files.exists(decoded)) {
      return Files.exists(literal) ? literal : decoded;
    }
    // A bare absolute path is no URI, but a relative name may be one, as it is in SARIF.
    return name.startsWith("/") ? literal : decoded;
  }

  /** Resolve the links in the part of a path that exists, as macOS's {@code /tmp} needs. */
  private static Path withLinksResolved(Path file) throws IOException {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      if (Files.exists(folder)) {
        return folder.toRealPath().resolve(folder.relativize(file));
      }
    }
    return file;
  }

  // URLDecoder alone would turn "+" into a space, and throw on a "%" that is no escape.
  private static String percentDecoded(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
