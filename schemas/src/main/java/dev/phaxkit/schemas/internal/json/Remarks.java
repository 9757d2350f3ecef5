package dev.phaxkit.schemas.internal.json;

import dev.phaxkit.schemas.internal.Spelling;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * The problems and ignored keys found so far in one document. Only a limited number is kept, so
 * that a huge faulty document takes little memory.
 */
final class Remarks {
  private static final int LIMIT = 1000;

  final List<Problem> problems = new ArrayList<>();
  final List<Problem> ignoredKeys = new ArrayList<>();
  private final UnknownKeys unknownKeys;

  Remarks(UnknownKeys unknownKeys) {
    this.unknownKeys = unknownKeys;
  }

  void refuse(Node node, String message) {
    if (problems.size() < LIMIT) {
      problems.add(new Problem(node.path(), message));
    }
  }

  void unknownKey(Node node, String key, Collection<String> known) {
    List<Problem> list = unknownKeys == UnknownKeys.REFUSED ? problems : ignoredKeys;
    if (list.size() < LIMIT) {
      String hint =
          Spelling.nearest(key, known)
              .map(nearest -> "did you mean \"" + nearest + "\"?")
              .orElseGet(() -> "known keys: " + String.join(", ", known));
      list.add(new Problem(node.path(), "is not a known key (" + hint + ")"));
    }
  }

  boolean isFull() {
    return problems.size() >= LIMIT;
  }
}
