package dev.phaxkit.layers.tree;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Run git in one directory. */
record GitCommand(Path directory) {
  /** Return the output of a command that must succeed. */
  byte[] bytes(List<String> arguments) throws IOException, InterruptedException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    ToolRun run = tool(arguments).run(output);
    if (run.exitCode() != 0) {
      throw new DeclineException(
          "git " + arguments.get(0) + " failed in " + directory + ": " + Words.line(run.stderr()),
          "Run phax-layers in a git working tree that git can read.");
    }
    return output.toByteArray();
  }

  String text(String... arguments) throws IOException, InterruptedException {
    return new String(bytes(List.of(arguments)), UTF_8);
  }

  /** Return the entries of a command that was given {@code -z}. */
  List<String> entries(String... arguments) throws IOException, InterruptedException {
    return Stream.of(text(arguments).split("\0", -1)).filter(entry -> !entry.isEmpty()).toList();
  }

  boolean succeeds(String... arguments) throws IOException, InterruptedException {
    return tool(List.of(arguments)).run().exitCode() == 0;
  }

  private Tool tool(List<String> arguments) {
    // A file-system monitor would be a daemon that outlives the answer.
    List<String> command = new ArrayList<>(List.of("git", "-c", "core.fsmonitor=false"));
    command.addAll(arguments);
    return Tool.of(command).in(directory);
  }
}
