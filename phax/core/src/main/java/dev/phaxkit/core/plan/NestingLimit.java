package dev.phaxkit.core.plan;

import static java.util.Objects.requireNonNull;

import org.commonmark.node.Node;
import org.commonmark.parser.block.BlockParserFactory;
import org.commonmark.parser.block.BlockStart;
import org.commonmark.parser.block.MatchedBlockParser;
import org.commonmark.parser.block.ParserState;
import org.jspecify.annotations.Nullable;

/**
 * Stop the parser at a plan that is nested too deeply or has too many blocks. The parser has a
 * depth limit of its own, but past that limit it silently reads the next heading as text.
 */
final class NestingLimit implements BlockParserFactory {
  private static final int MAX_DEPTH = 32;
  private static final int MAX_BLOCKS = 500_000;

  private int blocks;

  /** A limit was passed. */
  static final class Exceeded extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int line;

    Exceeded(int line, String message) {
      super(message);
      this.line = line;
    }
  }

  @Override
  public @Nullable BlockStart tryStart(ParserState state, MatchedBlockParser matched) {
    int depth = 0;
    for (Node block = matched.getMatchedBlockParser().getBlock();
        block != null;
        block = block.getParent()) {
      depth++;
    }
    if (depth > MAX_DEPTH || ++blocks > MAX_BLOCKS) {
      throw new Exceeded(
          requireNonNull(state.getLine().getSourceSpan()).getLineIndex() + 1,
          depth > MAX_DEPTH
              ? "lists and quotes are nested past the limit of " + MAX_DEPTH + " blocks"
              : "the plan is over the limit of " + MAX_BLOCKS + " Markdown blocks");
    }
    return BlockStart.none();
  }
}
