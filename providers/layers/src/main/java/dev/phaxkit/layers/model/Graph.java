package dev.phaxkit.layers.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Directed edges between parts. */
final class Graph {
  private final Map<String, Set<String>> edges = new HashMap<>();

  /** Add an edge, and tell whether it is new. */
  boolean add(String from, String to) {
    return edges.computeIfAbsent(from, unused -> new TreeSet<>()).add(to);
  }

  Set<String> from(String part) {
    return edges.getOrDefault(part, Set.of());
  }

  /** Map each part that a path from the start reaches to the part before it on a shortest path. */
  Map<String, String> reach(String start) {
    Map<String, String> previous = new HashMap<>(Map.of(start, start));
    Deque<String> queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      String part = queue.remove();
      for (String next : from(part)) {
        if (previous.putIfAbsent(next, part) == null) {
          queue.add(next);
        }
      }
    }
    return previous;
  }

  /** Return a shortest path, including both its ends. It is empty if there is no path. */
  List<String> path(String from, String to) {
    Map<String, String> previous = reach(from);
    Deque<String> path = new ArrayDeque<>();
    for (String part = to;
        previous.containsKey(part) && !from.equals(path.peek());
        part = previous.get(part)) {
      path.push(requireNonNull(part));
    }
    return List.copyOf(path);
  }
}
