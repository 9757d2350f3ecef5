package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Read a commit's files without checking it out. */
public final class CommitTree {
  private static final int BLOBS_PER_CALL = 1000;

  private record Blob(String file, String id, int size) {}

  private CommitTree() {}

  /**
   * List a commit. Only the files that differ from the working tree are fetched from git.
   *
   * @param wanted which files the caller will read
   */
  public static Tree at(String commit, Tree current, Predicate<String> wanted)
      throws IOException, InterruptedException {
    GitCommand git = new GitCommand(current.root());
    NavigableSet<String> files = new TreeSet<>();
    Map<String, String> texts = new HashMap<>();
    // In a repository with no commit yet, every file is new.
    if (commit.equals("HEAD") && !git.succeeds("rev-parse", "--verify", "--quiet", "HEAD")) {
      return new Tree(current.root(), files, List.of(), texts);
    }
    Set<String> changed = WorkTree.around(current.root()).changesSince(commit).files();
    List<Blob> blobs = new ArrayList<>();
    for (String entry : git.entries("ls-tree", "-r", "-l", "-z", commit)) {
      // "MODE TYPE ID SIZE<tab>PATH", where a regular file's mode starts with 100.
      String file = entry.substring(entry.indexOf('\t') + 1);
      if (entry.startsWith("100")) {
        files.add(file);
        if (wanted.test(file) && (changed.contains(file) || !current.files().contains(file))) {
          String[] fields = entry.substring(0, entry.indexOf('\t')).split(" +", -1);
          blobs.add(new Blob(file, fields[2], Integer.parseInt(fields[3])));
        }
      }
    }
    for (int i = 0; i < blobs.size(); i += BLOBS_PER_CALL) {
      fetch(git, blobs.subList(i, Math.min(blobs.size(), i + BLOBS_PER_CALL)), texts);
    }
    return new Tree(current.root(), files, List.of(), texts);
  }

  // git show prints the blobs back to back, once each, so their sizes tell where each one ends.
  private static void fetch(GitCommand git, List<Blob> blobs, Map<String, String> texts)
      throws IOException, InterruptedException {
    Map<String, Integer> starts = new LinkedHashMap<>();
    int end = 0;
    for (Blob blob : blobs) {
      if (starts.putIfAbsent(blob.id(), end) == null) {
        end += blob.size();
      }
    }
    List<String> command = new ArrayList<>(List.of("show", "--no-textconv"));
    command.addAll(starts.keySet());
    byte[] bytes = git.bytes(command);
    for (Blob blob : blobs) {
      int start = requireNonNull(starts.get(blob.id()));
      texts.put(
          blob.file(), new String(bytes, start, Math.min(blob.size(), Tree.MAX_BYTES), UTF_8));
    }
  }
}
