package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.layers.source.Source;
import dev.phaxkit.layers.source.SourceReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Which part uses which, as the production sources show it. */
public final class Dependencies {
  private final List<Use> uses = new ArrayList<>();
  private final List<Source> unparsed = new ArrayList<>();
  private final Graph graph = new Graph();
  private final Graph reversed = new Graph();
  private final Map<String, Set<String>> reach = new HashMap<>();

  public Dependencies(Codebase repository) {
    List<Source> sources = SourceReader.read(repository.tree(), repository.layout().sources());
    TypeIndex index = new TypeIndex();
    for (Source source : sources) {
      repository.owner(source.file()).ifPresent(layer -> index.add(source, layer.id()));
    }
    for (Source source : sources) {
      repository
          .owner(source.file())
          .ifPresent(layer -> uses.addAll(index.uses(source, layer.id())));
      source.problem().ifPresent(unused -> unparsed.add(source));
    }
    for (Use use : uses) {
      graph.add(use.from(), use.to());
      reversed.add(use.to(), use.from());
    }
  }

  /** Return every use, by file and then by line. */
  public List<Use> uses() {
    return uses;
  }

  /** Return the sources that did not parse in full. */
  public List<Source> unparsed() {
    return unparsed;
  }

  public Set<String> usedBy(String part) {
    return graph.from(part);
  }

  public Set<String> usersOf(String part) {
    return reversed.from(part);
  }

  /** Return the parts that a part builds on, directly or not, and the part itself. */
  public Set<String> reach(String part) {
    return reach.computeIfAbsent(part, unused -> graph.reach(part).keySet());
  }

  /** Return the parts that are in a cycle with a part, and the part itself. */
  public SortedSet<String> cycle(String part) {
    return reach(part).stream()
        .filter(other -> reach(other).contains(part))
        .collect(toCollection(TreeSet::new));
  }
}
