package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Use;
import dev.phaxkit.layers.tree.Words;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describe the dependencies between parts, as lines for the architecture report. */
final class DependencyLines {
  private static final int MAX_NAMES = 12;
  private static final int MAX_NAMES_IN_SUMMARY = 6;
  private static final int MAX_GROUP = 150;
  private static final int MOST_USED_PARTS = 8;
  private static final int MOST_USED_TYPES = 3;

  private final Dependencies dependencies;
  private final Map<String, Map<String, Long>> typeCounts;

  DependencyLines(Dependencies dependencies) {
    this.dependencies = dependencies;
    this.typeCounts =
        dependencies.uses().stream()
            .filter(use -> !use.name().endsWith("*"))
            .collect(groupingBy(Use::to, groupingBy(Use::name, TreeMap::new, counting())));
  }

  /** Say what one part uses, and which of its types others use most. */
  String inDetail(String id, boolean withUsers) {
    Set<String> users = dependencies.usersOf(id);
    return Words.code(id)
        + " uses "
        + names(dependencies.usedBy(id), MAX_NAMES)
        + "."
        + (withUsers && !users.isEmpty() ? " It is used by " + names(users, MAX_NAMES) + "." : "")
        + mostUsedTypes(id);
  }

  /** Name the parts that the most other parts use. */
  Stream<String> mostUsed(List<String> ids) {
    return ids.stream()
        .filter(id -> dependencies.usersOf(id).size() > 1)
        .sorted(Comparator.comparingInt(id -> -dependencies.usersOf(id).size()))
        .limit(MOST_USED_PARTS)
        .map(
            id ->
                Words.code(id)
                    + " is used by "
                    + Words.count(dependencies.usersOf(id).size(), "part")
                    + "."
                    + mostUsedTypes(id));
  }

  /** Put the parts that build on the same parts on one line. */
  Stream<String> grouped(List<String> ids) {
    return ids.stream()
        .collect(groupingBy(this::nearest, LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            group ->
                Words.codes(group.getValue(), MAX_GROUP)
                    + (group.getValue().size() == 1 ? " uses " : " use ")
                    + names(group.getKey(), MAX_NAMES_IN_SUMMARY)
                    + ".");
  }

  /** Return the parts that a part uses, without those that it also reaches through one of them. */
  private Set<String> nearest(String id) {
    Set<String> nearest = new TreeSet<>(dependencies.usedBy(id));
    for (String used : dependencies.usedBy(id)) {
      Set<String> below = dependencies.reach(used);
      // Through a cycle everything is reached, so a cycle's members hide nothing.
      if (nearest.contains(used) && !below.contains(id)) {
        nearest.removeIf(
            other -> below.contains(other) && !dependencies.reach(other).contains(used));
      }
    }
    return nearest;
  }

  private String mostUsedTypes(String id) {
    List<String> types =
        typeCounts.getOrDefault(id, Map.of()).entrySet().stream()
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .limit(MOST_USED_TYPES)
            .map(type -> type.getKey().substring(type.getKey().lastIndexOf('.') + 1))
            .toList();
    return types.isEmpty() ? "" : " Most used: " + Words.codes(types, MOST_USED_TYPES) + ".";
  }

  private static String names(Set<String> parts, int limit) {
    return parts.isEmpty() ? "no other part" : Words.codes(parts, limit);
  }
}
