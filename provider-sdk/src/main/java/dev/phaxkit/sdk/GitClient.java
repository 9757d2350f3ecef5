package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import dev.phaxkit.schemas.internal.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs git at the root of one working tree. Options are given as one string, split at spaces. */
record GitClient(Path root, Map<String, String> variables) {
  /** A git hook exports these, and they would send git to another repository than this tree's. */
  static final List<String> REPOSITORY_VARIABLES =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR");

  GitClient(Path root) {
    this(root, Map.of("GIT_DIFF_OPTS", ""));
  }

  Tool tool(String options, String... more) {
    // A file-system monitor would be a daemon that outlives the answer.
    List<String> command =
        new ArrayList<>(List.of(("git -c core.fsmonitor=false " + options).split(" ", -1)));
    command.addAll(List.of(more));
    Tool git = Tool.of(command).in(root).without(REPOSITORY_VARIABLES);
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      git = git.withVariable(variable.getKey(), variable.getValue());
    }
    return git;
  }

  /** Return the output of a command that must succeed. */
  String text(String options, String... more) throws IOException, InterruptedException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    require(tool(options, more), output);
    return output.toString(UTF_8);
  }

  /** Return the entries that a command prints under {@code -z}. */
  List<String> entries(String options, String... more) throws IOException, InterruptedException {
    List<String> entries = List.of(text(options, more).split("\0", -1));
    return entries.subList(0, entries.size() - 1);
  }

  void require(Tool git, OutputStream output) throws IOException, InterruptedException {
    ToolRun run = git.run(output);
    if (run.exitCode() != 0) {
      throw failure(run);
    }
  }

  /**
   * Return a commit's full hash, or nothing for the {@code HEAD} of a repository with no commit.
   */
  Optional<String> commit(String name) throws IOException, InterruptedException {
    ToolRun run = tool("rev-parse --verify --quiet --end-of-options", name + "^{commit}").run();
    if (run.exitCode() == 1 && !name.equals("HEAD")) {
      throw new DeclineException(
          "this repository has no commit " + Text.quote(name),
          "Fetch that commit. In a shallow clone, run `git fetch --unshallow`.");
    }
    if (run.exitCode() > 1) {
      throw failure(run);
    }
    return run.exitCode() == 0 ? Optional.of(run.stdout().strip()) : Optional.empty();
  }

  Map<String, byte[]> blobs(String commit, Collection<String> paths)
      throws IOException, InterruptedException {
    List<String> asked = paths.stream().filter(path -> path.indexOf('\n') < 0).toList();
    StringBuilder names = new StringBuilder();
    asked.forEach(path -> names.append(commit).append(':').append(path).append('\n'));
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    require(tool("cat-file --batch").withInput(names.toString()), output);
    byte[] bytes = output.toByteArray();
    Map<String, byte[]> blobs = new LinkedHashMap<>();
    int next = 0;
    for (String path : asked) {
      // Each answer is the line "NAME missing", or "ID TYPE SIZE", the content and a line break.
      int start = next;
      while (bytes[next] != '\n') {
        next++;
      }
      String[] header = new String(bytes, start, next++ - start, UTF_8).split(" ", -1);
      if (header.length == 3 && !header[2].equals("missing")) {
        int end = next + Integer.parseInt(header[2]);
        if (header[1].equals("blob")) {
          blobs.put(path, Arrays.copyOfRange(bytes, next, end));
        }
        next = end + 1;
      }
    }
    return blobs;
  }

  /** Return a client that can stage files without writing to the repository. */
  GitClient withIndexIn(Path scratch) throws IOException {
    Path index = scratch.resolve("index");
    if (Files.exists(ownFolder().resolve("index"))) {
      // git trusts the entries of an index only if they are older than the index itself.
      Files.copy(ownFolder().resolve("index"), index, COPY_ATTRIBUTES);
    }
    Path info = Files.createDirectories(scratch.resolve("objects/info"));
    Files.writeString(info.resolve("alternates"), commonFolder().resolve("objects") + "\n");
    return new GitClient(
        root,
        Map.of(
            "GIT_DIFF_OPTS", "",
            "GIT_INDEX_FILE", index.toString(),
            "GIT_OBJECT_DIRECTORY", scratch.resolve("objects").toString()));
  }

  /** Return this working tree's own git folder. */
  Path ownFolder() throws IOException {
    Path git = root.resolve(".git");
    return Files.isRegularFile(git)
        ? root.resolve(Files.readString(git).replace("gitdir: ", "").strip())
        : git;
  }

  /** Return the git folder that every worktree of the repository shares. */
  Path commonFolder() throws IOException {
    Path pointer = ownFolder().resolve("commondir");
    return Files.exists(pointer)
        ? ownFolder().resolve(Files.readString(pointer).strip())
        : ownFolder();
  }

  private DeclineException failure(ToolRun run) {
    return new DeclineException(
        "git failed in " + root + ": " + Text.oneLine(run.stderr()),
        "Run the provider in a git working tree where `git status` works.");
  }
}
