package dev.phaxkit.core.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Read a list of files, and normalise each into a path from the working tree's root. */
final class PlannedPaths {
  private static final int MAX_LENGTH = 4096;
  private static final Pattern ABSOLUTE = Pattern.compile("^(?:/|~/|[A-Za-z]:/)");
  // In a path with no backticks, these could be part of the name or the start of a remark.
  private static final Pattern REMARK =
      Pattern.compile("[\\n`]|\\h[-–—(#<]|[:,;](?:\\h|$)|]\\(|^[\"'“‘]|\\.\\w++\\h");

  private PlannedPaths() {}

  static List<String> read(Section section, Faults faults) {
    Set<String> paths = new LinkedHashSet<>();
    for (Items.Item item : Items.read(section, faults)) {
      read(item, faults).ifPresent(paths::add);
    }
    return List.copyOf(paths);
  }

  /** Return an item's path, or report why it has none. */
  static Optional<String> read(Items.Item item, Faults faults) {
    Optional<String> problem = problem(item);
    String path = problem.isEmpty() ? normalise(item.value()) : "";
    if (path.isEmpty()) {
      faults.add(
          item.line(),
          "the path "
              + Text.quote(item.value())
              + " "
              + problem.orElse("is not a file inside the working tree"));
      return Optional.empty();
    }
    return Optional.of(path);
  }

  private static Optional<String> problem(Items.Item item) {
    String path = item.value();
    if (path.length() > MAX_LENGTH) {
      return Optional.of("is over the limit of " + MAX_LENGTH + " characters");
    }
    if (!item.quoted() && REMARK.matcher(path).find()) {
      return Optional.of(
          "seems to hold a remark: put the path alone in backticks, at the start of the item");
    }
    if (path.contains("\\")) {
      return Optional.of("holds a backslash: separate folders with /");
    }
    if (ABSOLUTE.matcher(path).find()) {
      return Optional.of("is absolute: write it relative to the working tree's root");
    }
    if (path.endsWith("/")) {
      return Optional.of("ends with /: list files, not folders");
    }
    return path.chars().anyMatch(Character::isISOControl)
        ? Optional.of("holds a control character")
        : Optional.empty();
  }

  /** Resolve the dots as text. The result is empty for the root, and for a path that leaves it. */
  private static String normalise(String path) {
    Deque<String> names = new ArrayDeque<>();
    for (String name : path.split("/", -1)) {
      if (name.equals("..")) {
        if (names.pollLast() == null) {
          return "";
        }
      } else if (!name.isEmpty() && !name.equals(".")) {
        names.add(name);
      }
    }
    return String.join("/", names);
  }
}
