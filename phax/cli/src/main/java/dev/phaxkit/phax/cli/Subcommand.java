package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One command of phax. */
interface Subcommand {
  /** Return the words that select it, such as {@code plans lint}. */
  String name();

  String summary();

  /** Return the lines of its help that show it in use. */
  List<String> examples();

  /** Add its options and parameters. */
  default void declare(CommandSpec spec) {}

  /**
   * Tell whether it may run in a phase's worktree, where the agent works. By default it may not.
   */
  default boolean isAllowedInPhaseWorktree() {
    return false;
  }

  ExitCode run(ParseResult arguments, Invocation session) throws IOException;
}
