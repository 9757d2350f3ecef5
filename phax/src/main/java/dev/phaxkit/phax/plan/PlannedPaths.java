package dev.phaxkit.phax.plan;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Read a list of files, each as one spelling of a path inside the working tree. */
final class PlannedPaths {
  private static final int MAX_LENGTH = 4096;
  private static final Pattern ABSOLUTE = Pattern.compile("^(?:/|~/|[A-Za-z]:/)");
  // Without backticks, any of these could as well start a remark as belong to the name.
  private static final Pattern REMARK =
      Pattern.compile("[\\n`]|\\h[-–—(#<]|[:,;](?:\\h|$)|]\\(|^[\"'“‘]|\\.\\w++\\h");

  private PlannedPaths() {}

  static List<String> read(Section section, Faults faults) {
    Set<String> paths = new LinkedHashSet<>();
    for (Items.Item item : Items.read(section, faults)) {
      Optional<String> problem = problem(item);
      String path = problem.isEmpty() ? normalise(item.value()) : "";
      if (path.isEmpty()) {
        faults.add(
            item.line(),
            "the path "
                + Text.quote(item.value())
                + " "
                + problem.orElse("is not a file inside the working tree"));
      } else {
        paths.add(path);
      }
    }
    return List.copyOf(paths);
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
