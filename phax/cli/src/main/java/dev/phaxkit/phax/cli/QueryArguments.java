package dev.phaxkit.phax.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.ParseResult;

/**
 * The arguments of a {@link QueryCommand}.
 *
 * @param id the row that {@code phax orient} is to print, or else empty
 */
record QueryArguments(List<String> paths, String id, boolean json) {
  static final String JSON = "--json";
  static final String FILE = "--file";

  /** Read {@code [--json] [path]...}, in any order. */
  static Optional<QueryArguments> ofPlainPaths(List<String> words) {
    List<String> paths = new ArrayList<>(words);
    boolean json = paths.remove(JSON);
    for (String path : paths) {
      if (!isOperand(path)) {
        return Optional.empty();
      }
    }
    return Optional.of(new QueryArguments(paths, "", json));
  }

  static QueryArguments ofParsedPaths(ParseResult arguments) {
    return new QueryArguments(Arguments.paths(arguments), "", arguments.hasMatchedOption(JSON));
  }

  /** Read {@code [--json] [id] [--file path]...}, in any order. */
  static Optional<QueryArguments> ofPlainIdOrFiles(List<String> words) {
    List<String> paths = new ArrayList<>();
    String id = "";
    boolean json = false;
    int next = 0;
    while (next < words.size()) {
      String word = words.get(next++);
      if (word.equals(JSON) && !json) {
        json = true;
      } else if (word.equals(FILE) && next < words.size() && isOperand(words.get(next))) {
        paths.add(words.get(next++));
      } else if (isOperand(word) && id.isEmpty()) {
        id = word;
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(new QueryArguments(paths, id, json));
  }

  private static boolean isOperand(String word) {
    return !word.isEmpty() && word.charAt(0) != '-';
  }
}
