package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Use;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Describe the dependencies between parts, as lines for the architecture report. */
final class DependencyLines {
  private static final int MAX_NAMES = 12;
  private static final int MAX_NAMES_IN_SUMMARY = 6;
  private static final int MAX_GROUP = 150;
  private static final int MOST_USED_PARTS = 8;
  private static final int MOST_USED_NAMES = 3;

  private final Layout layout;
  private final Dependencies dependencies;
  private final Map<String, List<Use>> usesByPart = new HashMap<>();

  DependencyLines(Layout layout, Dependencies dependencies) {
    this.layout = layout;
    this.dependencies = dependencies;
    for (Use use : dependencies.uses()) {
      usesByPart.computeIfAbsent(use.to(), unused -> new ArrayList<>()).add(use);
    }
  }

  /** Say what one part uses, and what of it others use most. */
  String inDetail(String id, boolean withUsers) {
    Set<String> users = dependencies.usersOf(id);
    return Words.code(id)
        + " "
        + uses(dependencies, id, "part", MAX_NAMES)
        + "."
        + (withUsers && !users.isEmpty()
            ? " It is used by " + Words.codes(users, MAX_NAMES) + "."
            : "")
        + mostUsedNames(id);
  }

  /** Say what a part or a folder uses. Of sources that were not read, nothing is claimed. */
  static String uses(Dependencies dependencies, String id, String noun, int limit) {
    return uses(dependencies, id, dependencies.usedBy(id), noun, limit, false);
  }

  private static String uses(
      Dependencies dependencies,
      String id,
      Set<String> used,
      String noun,
      int limit,
      boolean isPlural) {
    List<SourceFile> sources = dependencies.sourcesOf(id);
    if (sources.isEmpty()) {
      return (isPlural ? "hold" : "holds") + " no production source that phax-layers reads";
    }
    if (!dependencies.hasReadSource(id)) {
      return isPlural
          ? "were not read, so their uses are unknown"
          : "was not read, so its uses are unknown";
    }
    boolean isAllRead = true;
    for (SourceFile source : sources) {
      isAllRead &= source.isRead();
    }
    return (isAllRead ? "" : "was read only in part, and there ")
            .replace("was", isPlural ? "were" : "was")
        + (isPlural ? "use " : "uses ")
        + (used.isEmpty() ? "no other " + noun : Words.codes(used, limit));
  }

  static String cycle(Set<String> members) {
    return "These depend on each other: " + Words.codes(members, MAX_GROUP) + ".";
  }

  /** Name the parts that the most other parts use. */
  List<String> mostUsed(List<String> ids) {
    List<String> sorted = new ArrayList<>(ids);
    sorted.sort((a, b) -> dependencies.usersOf(b).size() - dependencies.usersOf(a).size());
    List<String> lines = new ArrayList<>();
    for (String id : sorted) {
      int users = dependencies.usersOf(id).size();
      if (users > 1 && lines.size() < MOST_USED_PARTS) {
        lines.add(Words.code(id) + " is used by " + users + " parts." + mostUsedNames(id));
      }
    }
    return lines;
  }

  /** Put the parts that build on the same parts on one line. */
  List<String> grouped(List<String> ids) {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    for (String id : ids) {
      String key = uses(dependencies, id, nearest(id), "part", Integer.MAX_VALUE, false);
      groups.computeIfAbsent(key, unused -> new ArrayList<>()).add(id);
    }
    List<String> lines = new ArrayList<>();
    for (List<String> group : groups.values()) {
      String first = group.get(0);
      String uses =
          uses(dependencies, first, nearest(first), "part", MAX_NAMES_IN_SUMMARY, group.size() > 1);
      lines.add(Words.codes(group, MAX_GROUP) + " " + uses + ".");
    }
    return lines;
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

  private String mostUsedNames(String id) {
    Map<String, List<Use>> byName = new HashMap<>();
    for (Use use : usesByPart.getOrDefault(id, List.of())) {
      // A link to a manifest, or an unused wildcard, names nothing in particular.
      if (!use.name().endsWith("*") && layout.languageOf(use.target()).isPresent()) {
        byName.computeIfAbsent(use.name(), unused -> new ArrayList<>()).add(use);
      }
    }
    List<String> names = new ArrayList<>();
    while (names.size() < MOST_USED_NAMES && !byName.isEmpty()) {
      Use use = Collections.min(byName.values(), DependencyLines::mostUsedFirst).get(0);
      byName.remove(use.name());
      names.add(layout.languageOf(use.file()).orElseThrow().shortName(use.name()));
    }
    return names.isEmpty() ? "" : " Most used: " + Words.codes(names, MOST_USED_NAMES) + ".";
  }

  private static int mostUsedFirst(List<Use> a, List<Use> b) {
    return a.size() == b.size() ? a.get(0).name().compareTo(b.get(0).name()) : b.size() - a.size();
  }
}
