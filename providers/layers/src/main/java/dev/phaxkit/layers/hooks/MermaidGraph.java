package dev.phaxkit.layers.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.model.Breach;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.Inspection;
import dev.phaxkit.layers.model.Layer;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** {@code phax-layers graph}: the parts and their dependencies, as a Mermaid flowchart. */
public final class MermaidGraph {
  private static final String BREACH_STYLE = " stroke:#d00,color:#d00";

  private MermaidGraph() {}

  /**
   * Draw the whole repository or, given paths, the parts that hold them and their neighbours.
   *
   * @param paths from the root
   */
  public static String of(Codebase repository, List<String> paths)
      throws IOException, InterruptedException {
    Inspection inspection = Inspection.of(repository, Optional.empty());
    Dependencies dependencies = inspection.dependencies();
    Map<List<String>, Set<String>> marks = new HashMap<>();
    inspection.tolerated().forEach(breach -> mark(marks, breach, " (tolerated)"));
    inspection.breaches().forEach(breach -> mark(marks, breach, ""));
    Collection<Layer> layers =
        paths.isEmpty() ? repository.layers() : repository.holding(paths).keySet();
    if (layers.isEmpty()) {
      throw new DeclineException(
          paths.isEmpty()
              ? "no part was found"
              : "no part holds " + Words.line(Words.some(paths, 5)));
    }
    Set<String> asked = layers.stream().map(Layer::id).collect(toSet());
    SortedSet<String> shown = new TreeSet<>(asked);
    for (String id : asked) {
      shown.addAll(dependencies.usedBy(id));
      shown.addAll(dependencies.usersOf(id));
    }
    List<String> lines = new ArrayList<>();
    for (String id : shown) {
      Set<String> own = marks.getOrDefault(List.of(id, ""), Set.of());
      lines.add(
          node(id) + "[\"" + id + (own.isEmpty() ? "" : "<br>✗ " + String.join(", ", own)) + "\"]");
      if (!own.isEmpty()) {
        lines.add("style " + node(id) + BREACH_STYLE);
      }
    }
    int edges = 0;
    for (String from : shown) {
      for (String to : dependencies.usedBy(from)) {
        if (asked.contains(from) || asked.contains(to)) {
          Set<String> broken = marks.get(List.of(from, to));
          String arrow =
              broken == null ? " --> " : " ==>|\"✗ " + String.join(", ", broken) + "\"| ";
          lines.add(node(from) + arrow + node(to));
          if (broken != null) {
            lines.add("linkStyle " + edges + BREACH_STYLE);
          }
          edges++;
        }
      }
    }
    return "flowchart TD\n  " + String.join("\n  ", lines) + "\n";
  }

  private static void mark(Map<List<String>, Set<String>> marks, Breach breach, String suffix) {
    marks
        .computeIfAbsent(List.of(breach.part(), breach.used()), unused -> new TreeSet<>())
        .add(breach.kind().rule() + suffix);
  }

  // An id could be a keyword of Mermaid's, such as "end", and a hyphen could start an arrow.
  private static String node(String id) {
    return "part_" + id.replace('-', '_');
  }
}
