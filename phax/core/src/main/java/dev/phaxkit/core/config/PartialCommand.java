package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A cheaper form of a gate step, which the agent may run while it works. phax never runs one. The
 * agent's own shell does, so it may hold pipes.
 */
public record PartialCommand(Kind kind, String text) {
  private static final Pattern PLACEHOLDER = Pattern.compile("<[A-Za-z][\\w-]*+>");

  /** What a partial command checks. */
  public enum Kind {
    /** The files that the agent writes in place of a placeholder such as {@code <files>}. */
    FILES,
    /** Whatever has changed, which the command finds by itself. */
    DIFF
  }

  /** Return what the agent is granted: each piped command, up to its first placeholder. */
  public List<String> grants() {
    return segments(text)
        .map(words -> words.stream().takeWhile(word -> !hasPlaceholder(word)).toList())
        .map(words -> String.join(" ", words))
        .toList();
  }

  static List<PartialCommand> read(Fields partial) {
    List<PartialCommand> commands = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      partial
          .find(Json.word(kind))
          .map(node -> new PartialCommand(kind, node.text(text -> problem(kind, text))))
          .ifPresent(commands::add);
    }
    return List.copyOf(commands);
  }

  private static Optional<String> problem(Kind kind, String text) {
    return Command.problem(text)
        .or(() -> syntaxProblem(text))
        .or(() -> placeholderProblem(kind, text));
  }

  private static Optional<String> syntaxProblem(String text) {
    if (text.contains("||")) {
      return Optional.of(notAllowed("the operator ||"));
    }
    if (text.contains("\n")) {
      return Optional.of(notAllowed("a line break"));
    }
    if (segments(text).anyMatch(List::isEmpty)) {
      return Optional.of("needs a command on each side of every pipe");
    }
    return Stream.of(PLACEHOLDER.matcher(text).replaceAll("x").split("\\|", -1))
        .flatMap(segment -> ShellSyntax.strictlyIn(new Command(segment)).stream())
        .findFirst()
        .map(syntax -> notAllowed(syntax.description()));
  }

  private static Optional<String> placeholderProblem(Kind kind, String text) {
    if (kind == Kind.DIFF) {
      return hasPlaceholder(text)
          ? Optional.of(
              "must hold no placeholder: a command that takes one belongs under \"files\"")
          : Optional.empty();
    }
    if (!hasPlaceholder(text)) {
      return Optional.of("must hold a placeholder, such as <files>");
    }
    return segments(text).anyMatch(words -> hasPlaceholder(words.get(0)))
        ? Optional.of(
            "has a placeholder in a command's first word, so the agent could run any program")
        : Optional.empty();
  }

  private static String notAllowed(String syntax) {
    return "holds " + syntax + ", but a pipe is the only shell syntax allowed here: use a script";
  }

  private static Stream<List<String>> segments(String text) {
    return Stream.of(text.split("\\|", -1)).map(segment -> new Command(segment).words());
  }

  private static boolean hasPlaceholder(String text) {
    return PLACEHOLDER.matcher(text).find();
  }
}
