package dev.phaxkit.phax.agent;

import dev.phaxkit.core.config.Command;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Work out the entries of {@code security.agentCommands} that would let an agent run a command. */
public final class CommandGrants {
  private static final Set<String> NEED_NO_GRANT =
      Set.of("cd", "ls", "cat", "echo", "head", "tail", "grep", "wc", "pwd", "true");
  private static final int MAX_WORDS = 3;

  private CommandGrants() {}

  /** Return, for each part of a command that is not granted yet, its program and first argument. */
  public static List<String> missingFor(String command, List<String> granted) {
    // Quoted text is set aside first, since an operator inside it separates nothing.
    String unquoted = command.replaceAll("'[^']*+'|\"[^\"]*+\"|\\d?>&\\d", "?");
    return Stream.of(unquoted.split("[\\n;&|]+", 0))
        .map(part -> new Command(part).words())
        .filter(words -> !words.isEmpty() && !NEED_NO_GRANT.contains(words.get(0)))
        .filter(
            words ->
                granted.stream()
                    .noneMatch(grant -> (String.join(" ", words) + " ").startsWith(grant + " ")))
        .map(CommandGrants::start)
        .filter(entry -> !entry.isEmpty())
        .distinct()
        .toList();
  }

  private static String start(List<String> words) {
    List<String> kept = new ArrayList<>();
    int plainWords = 0;
    for (String word : words) {
      if (plainWords == 2 || kept.size() == MAX_WORDS || !word.matches("[\\w./:=@+-]+")) {
        break;
      }
      kept.add(word);
      plainWords += word.startsWith("-") || word.contains("=") ? 0 : 1;
    }
    return String.join(" ", kept);
  }
}
