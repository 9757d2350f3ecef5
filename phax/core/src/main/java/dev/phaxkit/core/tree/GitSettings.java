package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.IoAction;
import dev.phaxkit.schemas.internal.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A copy of the git hooks and git config that a worktree shares with the user's checkout. An
 * install script that runs in a worktree may point them at that worktree, and once it is removed
 * git skips the hooks without a word.
 *
 * <p>The copy is kept on disk, so that a later process can still use it after a kill.
 *
 * @param copy a folder for the copy, outside the worktree
 */
public record GitSettings(Path gitDirectory, Path worktree, Path copy) {
  /** Which changes are undone. */
  public enum Undo {
    /** All of them. This is for a command that does not run for long. */
    EVERYTHING,
    /**
     * Those to the hooks, and to where they are found. The user may have set other keys meanwhile.
     */
    HOOKS,
    /** Only those that name the worktree. The user may have changed anything else meanwhile. */
    WHAT_NAMES_THE_WORKTREE
  }

  /** New keys that the worktree's own submodules, remotes and large files go on needing. */
  private static final String HARMLESS =
      "(submodule|remote|branch|extensions|lfs|filter\\.lfs|safe)\\..*";

  /** Run something in the worktree, undo its changes to the settings, and name each. */
  public <T> T protecting(Undo undo, Consumer<String> warn, IoAction<T> action) throws IOException {
    restore(Undo.WHAT_NAMES_THE_WORKTREE, warn);
    Path draft = copy.resolveSibling(copy.getFileName() + ".new");
    Disk.deleteTree(draft);
    copyTree(hooks(), Files.createDirectories(draft).resolve("hooks"));
    for (Map.Entry<String, Path> config : configFiles().entrySet()) {
      Files.write(privateFile(draft.resolve(config.getKey())), bytesOf(config.getValue()));
    }
    Files.move(draft, copy);
    try {
      return action.run();
    } finally {
      restore(undo, warn);
    }
  }

  /** Undo changes since the copy was made, if there is one, and then delete it. */
  public void restore(Undo undo, Consumer<String> warn) throws IOException {
    if (!Files.isDirectory(copy)) {
      return;
    }
    List<String> undone = new ArrayList<>();
    restoreHook(hooks(), copy.resolve("hooks"), undo, undone);
    for (Map.Entry<String, Path> config : configFiles().entrySet()) {
      Path saved = copy.resolve(config.getKey());
      if (Files.exists(saved) && !Arrays.equals(bytesOf(saved), bytesOf(config.getValue()))) {
        restoreConfig(config.getValue(), saved, undo, undone);
      }
    }
    Disk.deleteTree(copy);
    if (!undone.isEmpty()) {
      warn.accept(
          "these git settings are shared with your checkout, and are put back as they were: "
              + TreePaths.some(undone));
    }
  }

  private void restoreHook(Path file, Path saved, Undo undo, List<String> undone)
      throws IOException {
    if (Files.isDirectory(file, NOFOLLOW_LINKS)
        && !Files.isSymbolicLink(saved)
        && !Files.isRegularFile(saved)) {
      Set<Path> names = new TreeSet<>();
      Stream.concat(Disk.list(file).stream(), Disk.list(saved).stream())
          .forEach(entry -> names.add(entry.getFileName()));
      for (Path name : names) {
        restoreHook(file.resolve(name), saved.resolve(name), undo, undone);
      }
      return;
    }
    String now = describe(file);
    if (!now.equals(describe(saved))
        && (undo != Undo.WHAT_NAMES_THE_WORKTREE || namesTheWorktree(now))) {
      // A person may have written this hook meanwhile, so it is set aside and not deleted.
      if (Files.isRegularFile(file, NOFOLLOW_LINKS)) {
        Path aside = Files.createDirectories(gitDirectory.resolve("phax-replaced-hooks"));
        Files.move(file, aside.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
      Disk.deleteTree(file);
      copyTree(saved, file);
      undone.add(gitDirectory.relativize(file).toString());
    }
  }

  private void restoreConfig(Path file, Path saved, Undo undo, List<String> undone) {
    Map<String, List<String>> before = entries(saved);
    Map<String, List<String>> now = entries(file);
    Set<String> keys = new TreeSet<>(before.keySet());
    keys.addAll(now.keySet());
    Git git = new Git(gitDirectory);
    for (String key : keys) {
      List<String> old = before.getOrDefault(key, List.of());
      List<String> values = now.getOrDefault(key, List.of());
      boolean wanted =
          namesTheWorktree(key + values)
              || (undo != Undo.WHAT_NAMES_THE_WORKTREE && key.equals("core.hookspath"))
              || (undo == Undo.EVERYTHING && !(values.containsAll(old) && key.matches(HARMLESS)));
      if (wanted && !old.equals(values)) {
        git.attempt("config", "--file", file.toString(), "--unset-all", key);
        old.forEach(
            value -> git.run("config", "--file", file.toString(), "--add", "--", key, value));
        undone.add(key);
      }
    }
  }

  private Map<String, List<String>> entries(Path file) {
    Map<String, List<String>> entries = new HashMap<>();
    String listed =
        new Git(gitDirectory).ask("config", "--file", file.toString(), "--list", "-z").orElse("");
    for (String entry : listed.split("\0", -1)) {
      String[] pair = entry.split("\n", 2);
      if (!entry.isEmpty()) {
        entries
            .computeIfAbsent(pair[0], key -> new ArrayList<>())
            .add(pair.length == 1 ? "true" : pair[1]);
      }
    }
    return entries;
  }

  // The last two folders, since a link or a script may reach the worktree by a relative path.
  private boolean namesTheWorktree(String text) {
    int depth = worktree.getNameCount();
    return text.contains(worktree.subpath(Math.max(0, depth - 2), depth).toString());
  }

  private Path hooks() {
    return gitDirectory.resolve("hooks");
  }

  private Map<String, Path> configFiles() {
    Map<String, Path> files = new TreeMap<>(Map.of("config", gitDirectory.resolve("config")));
    String home = System.getenv().getOrDefault("HOME", "");
    String global = System.getenv("GIT_CONFIG_GLOBAL");
    if (global != null) {
      files.put("global", Path.of(global).toAbsolutePath());
    } else if (!home.isEmpty()) {
      files.put("global", Path.of(home, ".gitconfig"));
      files.put(
          "xdg",
          Path.of(
              System.getenv().getOrDefault("XDG_CONFIG_HOME", home + "/.config"), "git/config"));
    }
    return files;
  }

  /** Return a text that differs whenever git would treat two hooks differently. */
  private static String describe(Path file) throws IOException {
    if (Files.isSymbolicLink(file)) {
      return "link " + Files.readSymbolicLink(file);
    }
    return Files.isRegularFile(file)
        ? Files.isExecutable(file) + " " + new String(Files.readAllBytes(file), UTF_8)
        : Files.exists(file) ? "folder" : "";
  }

  private static void copyTree(Path from, Path to) throws IOException {
    if (Files.exists(from, NOFOLLOW_LINKS)) {
      Files.copy(from, to, NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
      if (Files.isDirectory(from, NOFOLLOW_LINKS)) {
        for (Path entry : Disk.list(from)) {
          copyTree(entry, to.resolve(entry.getFileName()));
        }
      }
    }
  }

  // A git config may hold a token.
  private static Path privateFile(Path file) throws IOException {
    return Files.createFile(
        file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
  }

  private static byte[] bytesOf(Path file) throws IOException {
    return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
  }
}
