package dev.phaxkit.core.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Run git in one directory. */
public final class Git {
  private final Path directory;
  private final byte[] input;

  public Git(Path directory) {
    this(directory, new byte[0]);
  }

  private Git(Path directory, byte[] input) {
    this.directory = directory;
    this.input = input;
  }

  /** Return a git whose commands read these entries on stdin, each followed by the terminator. */
  public Git reading(Collection<String> entries, char terminator) {
    StringBuilder text = new StringBuilder();
    entries.forEach(entry -> text.append(entry).append(terminator));
    return new Git(directory, text.toString().getBytes(UTF_8));
  }

  /** Prepare a command, for a caller that needs to redirect its output. */
  public Launch launch(String... arguments) {
    List<String> command = new ArrayList<>(List.of("git"));
    Collections.addAll(command, arguments);
    return Launch.of(command, directory)
        .input(input)
        .environment(
            variables -> {
              // Inside a git hook this names the index of the commit being made, which is not ours.
              variables.remove("GIT_INDEX_FILE");
              // With "git replace", an agent could make a base commit appear to hold its changes.
              variables.put("GIT_NO_REPLACE_OBJECTS", "1");
            });
  }

  /** Run a command that may fail. Only a git that cannot start is an error. */
  public Outcome attempt(String... arguments) {
    Outcome outcome = launch(arguments).run();
    if (outcome.ending() instanceof Ending.NotStarted notStarted) {
      throw new PhaxException(ExitCode.FAILURE, "cannot run git: " + notStarted.reason());
    }
    return outcome;
  }

  /** Run a command that answers a question, and return its output unless it failed. */
  public Optional<String> ask(String... arguments) {
    Outcome outcome = attempt(arguments);
    return outcome.succeeded()
        ? Optional.of(withoutFinalNewline(outcome.stdoutText()))
        : Optional.empty();
  }

  /** Run a command that must succeed, and return its output without the final newline. */
  public String run(String... arguments) {
    Outcome outcome = attempt(arguments);
    if (!outcome.succeeded()) {
      String name =
          "git " + Arrays.stream(arguments).filter(w -> !w.startsWith("-")).findFirst().orElse("");
      throw new PhaxException(
          ExitCode.GIT_STATE,
          outcome.ending() instanceof Ending.Overflowed
              ? name + " printed more than the limit of 64 MiB"
              : name + " failed: " + outcome.foldedStderr());
    }
    return withoutFinalNewline(outcome.stdoutText());
  }

  /** Run a command that was given {@code -z}, and return its entries. */
  public List<String> entries(String... arguments) {
    return Arrays.stream(run(arguments).split("\0", -1)).filter(entry -> !entry.isEmpty()).toList();
  }

  /** Return the id of the object that a revision names, if there is one. */
  public Optional<String> resolve(String revision) {
    return ask("rev-parse", "--verify", "--quiet", revision);
  }

  public String treeOf(String commit) {
    return run("rev-parse", "--verify", commit + "^{tree}");
  }

  /** Tell whether a commit is in another's history, or is that commit itself. */
  public boolean isAncestor(String commit, String descendant) {
    return attempt("merge-base", "--is-ancestor", commit, descendant).succeeded();
  }

  /**
   * Make a commit that no branch will hold. Its author and date are fixed, so that the same tree
   * and parents always give the same commit.
   */
  public String scratchCommit(String tree, List<String> parents, String message) {
    List<String> words =
        new ArrayList<>(List.of("commit-tree", "--no-gpg-sign", tree, "-m", message));
    parents.forEach(parent -> Collections.addAll(words, "-p", parent));
    Outcome made =
        launch(words.toArray(String[]::new))
            .environment(
                variables -> {
                  for (String role : List.of("GIT_AUTHOR_", "GIT_COMMITTER_")) {
                    variables.put(role + "NAME", "phax");
                    variables.put(role + "EMAIL", "phax@localhost");
                    variables.put(role + "DATE", "2000-01-01T00:00:00Z");
                  }
                })
            .run();
    if (!made.succeeded()) {
      throw PhaxException.git("git commit-tree failed: " + made.foldedStderr());
    }
    return made.stdoutText().strip();
  }

  /** Read some blobs as text, by id. One that the repository lacks is left out. */
  public Map<String, String> texts(Collection<String> ids) {
    Map<String, String> texts = new HashMap<>();
    if (ids.isEmpty()) {
      return texts;
    }
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Outcome outcome =
        reading(ids, '\n').launch("cat-file", "--batch", "--buffer").stdoutTo(output).run();
    if (!outcome.succeeded()) {
      throw PhaxException.git("git cat-file failed: " + outcome.foldedStderr());
    }
    byte[] bytes = output.toByteArray();
    // Each answer is the line "ID TYPE SIZE", the content and a newline, or the line "ID missing".
    int start = 0;
    for (int end = 0; end < bytes.length; end++) {
      if (bytes[end] == '\n') {
        String[] header = new String(bytes, start, end - start, UTF_8).split(" ", -1);
        if (header.length == 3) {
          int size = Integer.parseInt(header[2]);
          texts.put(header[0], new String(bytes, end + 1, size, UTF_8));
          end += size + 1;
        }
        start = end + 1;
      }
    }
    return texts;
  }

  static String withoutFinalNewline(String output) {
    return output.endsWith("\n") ? output.substring(0, output.length() - 1) : output;
  }
}
