package dev.phaxkit.core.tree;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The stash, which every worktree of a repository shares, as it was before an agent's turn. */
public final class Stash {
  private record Entry(String id, String date, String message) {}

  /** One file of an entry, by its blob's id before and after. An id of zeros is no file. */
  private record StashedFile(String path, String before, String after, String source) {}

  private final Worktree worktree;
  private final List<Entry> before;

  public Stash(Worktree worktree) {
    this.worktree = worktree;
    before = list();
  }

  /**
   * Put the stash back as it was, and return to the worktree what the agent stashed. An entry that
   * the user made meanwhile, on another branch, stays.
   *
   * @param refPrefix where to keep an entry of the agent's that cannot be returned
   * @throws PhaxException if a person must look at the worktree, once the stash is put back
   */
  public void putBack(String branch, String refPrefix, Consumer<String> tell) {
    List<Entry> now = list();
    if (now.equals(before)) {
      return;
    }
    String current = git().ask("symbolic-ref", "--short", "--quiet", "HEAD").orElse("(no branch)");
    List<Entry> kept =
        before.stream().filter(entry -> now.contains(entry) || !wasPoppedByTheUser(entry)).toList();
    List<Entry> wanted = new ArrayList<>(kept);
    List<String> problems = new ArrayList<>();
    List<Entry> agents = new ArrayList<>();
    for (Entry entry : now) {
      if (!before.contains(entry)) {
        boolean madeHere =
            Stream.of(branch, current)
                .anyMatch(
                    name -> entry.message.matches("(?:WIP on|On) " + Pattern.quote(name) + ":.*"));
        (madeHere ? agents : wanted).add(entry);
      }
    }
    Collections.reverse(agents);
    agents.forEach(entry -> returnWork(entry, refPrefix, tell).ifPresent(problems::add));
    replace(now, wanted);
    for (Entry entry : kept) {
      if (now.stream().noneMatch(each -> each.id.equals(entry.id))) {
        tell.accept(
            "your stash entry "
                + Text.quote(entry.message)
                + " went during the agent's turn, and is put back");
        takenIn(entry).ifPresent(problems::add);
      }
    }
    if (!problems.isEmpty()) {
      throw PhaxException.ofAll(ExitCode.GIT_STATE, "", problems);
    }
  }

  private Optional<String> returnWork(Entry entry, String refPrefix, Consumer<String> tell) {
    Map<String, List<String>> bySource = new TreeMap<>();
    List<String> editedSince = new ArrayList<>();
    for (StashedFile file : filesOf(entry)) {
      String onDisk = idOnDisk(file, worktree.path());
      if (onDisk.equals(file.before)) {
        bySource.computeIfAbsent(file.source, unused -> new ArrayList<>()).add(file.path);
      } else if (!onDisk.equals(file.after)) {
        editedSince.add(file.path);
      }
    }
    bySource.forEach(
        (source, paths) -> {
          git()
              .reading(paths, '\0')
              .run(
                  "--literal-pathspecs",
                  "restore",
                  "--source=" + source,
                  "--pathspec-from-file=-",
                  "--pathspec-file-nul");
          tell.accept(
              "the agent had left work in the stash, which is back in the worktree: "
                  + TreePaths.some(paths));
        });
    if (editedSince.isEmpty()) {
      return Optional.empty();
    }
    String ref = refPrefix + "/" + entry.id.substring(0, 10);
    git().run("update-ref", ref, entry.id);
    return Optional.of(
        "the agent stashed one version of %s, and then wrote another. A resume goes on with the newer. To see the stashed one: git stash show -p -u %s"
            .formatted(TreePaths.some(editedSince), ref));
  }

  private boolean wasPoppedByTheUser(Entry entry) {
    return filesOf(entry).stream()
        .allMatch(file -> idOnDisk(file, worktree.repository().root()).equals(file.after));
  }

  private Optional<String> takenIn(Entry entry) {
    List<String> paths =
        filesOf(entry).stream()
            .filter(
                file ->
                    idOnDisk(file, worktree.path()).equals(file.after)
                        && !git()
                            .resolve("HEAD:" + file.path)
                            .orElse(zeros(file))
                            .equals(file.after))
            .map(StashedFile::path)
            .toList();
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the agent applied your stash to the worktree. Undo its changes there, or a resume commits them: "
                + TreePaths.some(paths));
  }

  // Git can only add an entry on top. So those above the first difference come off, and go on
  // again.
  private void replace(List<Entry> now, List<Entry> wanted) {
    int same = 0;
    while (same < Math.min(now.size(), wanted.size()) && now.get(same).equals(wanted.get(same))) {
      same++;
    }
    for (int i = same; i < now.size(); i++) {
      git().run("stash", "drop", "--quiet");
    }
    for (Entry entry : wanted.subList(same, wanted.size())) {
      Outcome stored =
          git()
              .launch("stash", "store", "--message", entry.message, entry.id)
              .environment(variables -> variables.put("GIT_COMMITTER_DATE", entry.date))
              .run();
      if (!stored.succeeded()) {
        throw PhaxException.git(
            "git could not put the stash back: " + stored.foldedStderr(),
            "Run `git stash store` for each of these that `git stash list` lacks: "
                + wanted.stream().map(Entry::id).collect(joining(" ")));
      }
    }
  }

  // An entry's first parent is the commit that it was made on. A third holds its untracked files.
  private List<StashedFile> filesOf(Entry entry) {
    List<StashedFile> files = new ArrayList<>();
    addFiles(entry.id + "^1", entry.id, files);
    git().resolve(entry.id + "^3").ifPresent(untracked -> addFiles("--root", untracked, files));
    return files;
  }

  private void addFiles(String from, String to, List<StashedFile> files) {
    List<String> fields =
        git().entries("diff-tree", "-r", "-z", "--no-renames", "--no-commit-id", from, to);
    for (int i = 0; i < fields.size(); i += 2) {
      String[] words = fields.get(i).split(" ", -1);
      files.add(new StashedFile(fields.get(i + 1), words[2], words[3], to));
    }
  }

  private static String idOnDisk(StashedFile file, Path root) {
    return Files.exists(root.resolve(file.path), NOFOLLOW_LINKS)
        ? new Git(root).ask("hash-object", "--", file.path).orElse("")
        : zeros(file);
  }

  private static String zeros(StashedFile file) {
    return "0".repeat(file.after.length());
  }

  /** List the entries, oldest first. */
  private List<Entry> list() {
    Path shared = worktree.repository().directory();
    List<Entry> entries = new ArrayList<>();
    if (Files.exists(shared.resolve("logs/refs/stash"))
        || Files.isDirectory(shared.resolve("reftable"))) {
      String log =
          worktree
              .repository()
              .git()
              .run("stash", "list", "--no-show-signature", "--date=raw", "--format=%H %gd %gs");
      for (MatchResult line :
          Pattern.compile("(?m)^(\\w+) \\S*@\\{([^}]*)} (.*)").matcher(log).results().toList()) {
        entries.add(0, new Entry(line.group(1), line.group(2), line.group(3)));
      }
    }
    return entries;
  }

  private Git git() {
    return worktree.git();
  }
}
