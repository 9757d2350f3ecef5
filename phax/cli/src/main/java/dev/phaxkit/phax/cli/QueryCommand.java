package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/**
 * A command that answers a question and changes nothing. An agent calls these many times, so a
 * plain call skips Picocli, which would be the largest part of its start-up.
 */
interface QueryCommand extends Subcommand {
  /** Read a plain call. Anything else, every mistake included, is left for Picocli to word. */
  Optional<QueryArguments> readPlain(List<String> words);

  /** Read what Picocli parsed. For a plain call, this equals what {@link #readPlain} returns. */
  QueryArguments readParsed(ParseResult arguments);

  ExitCode ask(QueryArguments arguments, Invocation session);

  @Override
  default boolean isAllowedInPhaseWorktree() {
    return true;
  }

  @Override
  default ExitCode run(ParseResult arguments, Invocation session) {
    return ask(readParsed(arguments), session);
  }
}
