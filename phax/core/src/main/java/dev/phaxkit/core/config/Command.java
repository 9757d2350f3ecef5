package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.json.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A command as a config writes it. Whitespace splits it, and nothing else is special. */
public record Command(String text) {
  public List<String> words() {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || isSpace(text.charAt(i))) {
        if (i > start) {
          words.add(text.substring(start, i));
        }
        start = i + 1;
      }
    }
    return words;
  }

  static Command read(Node node) {
    return new Command(node.text(Command::problem));
  }

  static Optional<String> problem(String text) {
    if (new Command(text).words().isEmpty()) {
      return Optional.of("must not be empty");
    }
    return text.indexOf(0) < 0 ? Optional.empty() : Optional.of("must not hold a NUL character");
  }

  // A no-break space, as pasted from a web page, separates words too. Upstream does the same.
  private static boolean isSpace(char c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  @Override
  public String toString() {
    return text;
  }
}
