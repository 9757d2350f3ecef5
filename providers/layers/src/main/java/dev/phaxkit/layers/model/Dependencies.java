package dev.phaxkit.layers.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.language.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;

/** Which part uses which, as the production sources show it. */
public final class Dependencies {
  /** Stands for the part of a file that no part covers. */
  static final String NO_PART = "";

  private record Ambiguous(Layer from, String file, Link link) {}

  private final List<SourceFile> sources;
  private final Function<String, Optional<Layer>> owners;
  private final Map<String, List<SourceFile>> sourcesByPart = new HashMap<>();
  private final IdentityHashMap<List<String>, SortedMap<String, String>> holders =
      new IdentityHashMap<>();
  private final List<Use> uses = new ArrayList<>();
  private final List<Use> doubtful = new ArrayList<>();
  private final List<Use> ofNoPart = new ArrayList<>();
  private final Graph graph = new Graph();
  private final Graph reversed = new Graph();
  private final Map<String, Set<String>> reach = new HashMap<>();

  public Dependencies(Codebase repository) {
    this(repository.layout().read(), repository::owner);
  }

  Dependencies(List<SourceFile> sources, Function<String, Optional<Layer>> owners) {
    this.sources = sources;
    this.owners = owners;
    List<Ambiguous> ambiguous = new ArrayList<>();
    for (SourceFile source : sources) {
      Optional<Layer> layer = owners.apply(source.path());
      sourcesByPart
          .computeIfAbsent(
              layer.isPresent() ? layer.get().id() : NO_PART, unused -> new ArrayList<>())
          .add(source);
      if (layer.isPresent()) {
        for (Link link : source.links()) {
          follow(layer.get(), source.path(), link, ambiguous);
        }
      }
    }
    for (Ambiguous use : ambiguous) {
      choose(use);
    }
  }

  private void follow(Layer from, String file, Link link, List<Ambiguous> ambiguous) {
    if (link.targets().size() == 1) {
      add(from, file, link, partOf(link.targets().get(0)), link.targets().get(0));
      return;
    }
    SortedMap<String, String> parts = holders(link);
    if (parts.size() == 1 || link.kind() == Link.Kind.ALL) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        add(from, file, link, part.getKey(), part.getValue());
      }
    } else if (link.kind() == Link.Kind.ONE_OF
        && !parts.containsKey(from.id())
        && !parts.containsKey(NO_PART)) {
      // If the part declares the name itself, that is the one meant.
      ambiguous.add(new Ambiguous(from, file, link));
    }
  }

  /** Map each part that holds one of a link's targets to the first of them. */
  private SortedMap<String, String> holders(Link link) {
    // The links to one package share their list of targets.
    SortedMap<String, String> parts = holders.get(link.targets());
    if (parts == null) {
      parts = new TreeMap<>();
      for (String target : link.targets()) {
        parts.putIfAbsent(partOf(target), target);
      }
      holders.put(link.targets(), parts);
    }
    return parts;
  }

  private String partOf(String file) {
    Optional<Layer> owner = owners.apply(file);
    return owner.isPresent() ? owner.get().id() : NO_PART;
  }

  /** Where several parts declare a name, take the one that breaks no rule, if there is one. */
  private void choose(Ambiguous use) {
    String from = use.from().id();
    SortedMap<String, String> parts = holders(use.link());
    Comparator<String> likeliestFirst =
        Comparator.comparing(use.from().rules()::forbids)
            .thenComparing(to -> !graph.from(from).contains(to))
            .thenComparing(
                to -> !graph.from(from).contains(to) && graph.reach(to).containsKey(from));
    String to = Collections.min(parts.keySet(), likeliestFirst);
    add(use.from(), use.file(), use.link(), to, requireNonNull(parts.get(to)));
  }

  private void add(Layer from, String file, Link link, String to, String target) {
    if (to.equals(from.id())) {
      return;
    }
    Use use = new Use(from.id(), to, file, link, target);
    if (link.kind() == Link.Kind.UNDECLARED) {
      if (!to.equals(NO_PART) && from.rules().forbids(to)) {
        doubtful.add(use);
      }
    } else if (to.equals(NO_PART)) {
      ofNoPart.add(use);
    } else {
      uses.add(use);
      if (graph.add(from.id(), to)) {
        reversed.add(to, from.id());
      }
    }
  }

  /** Return the production sources, sorted by path. */
  public List<SourceFile> sources() {
    return sources;
  }

  public List<SourceFile> sourcesOf(String part) {
    return sourcesByPart.getOrDefault(part, List.of());
  }

  /** Tell whether a part holds a production source that was read. */
  public boolean hasReadSource(String part) {
    for (SourceFile source : sourcesOf(part)) {
      if (source.isRead()) {
        return true;
      }
    }
    return false;
  }

  /** Return every use of one part by another. */
  public List<Use> uses() {
    return uses;
  }

  /** Return the uses of production sources that no part covers. */
  public List<Use> usesOfUncoveredSources() {
    Set<String> uncovered =
        sourcesOf(NO_PART).stream()
            .filter(SourceFile::needsPart)
            .map(SourceFile::path)
            .collect(toSet());
    return ofNoPart.stream().filter(use -> uncovered.contains(use.target())).toList();
  }

  /** Return the uses that a {@code mayNotImport} rule forbids. */
  List<Use> banned() {
    List<Use> banned = new ArrayList<>();
    for (SourceFile source : sources) {
      Optional<Layer> layer = owners.apply(source.path());
      Set<String> names = new HashSet<>();
      for (String prefix :
          layer.isPresent() ? layer.get().rules().mayNotImport() : List.<String>of()) {
        for (Link link : source.importsUnder(prefix)) {
          if (names.add(link.name())) {
            String target = link.targets().isEmpty() ? "" : link.targets().get(0);
            banned.add(new Use(layer.get().id(), prefix, source.path(), link, target));
          }
        }
      }
    }
    return banned;
  }

  /** Return the uses of names that no source declares, in the package of a forbidden part. */
  public List<Use> doubtful() {
    return doubtful;
  }

  /** Return the parts that a part uses directly. */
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

  /** Sort some parts so that each comes after those that it builds on. */
  public List<String> lowestFirst(Collection<String> parts) {
    List<String> sorted = new ArrayList<>(new TreeSet<>(parts));
    sorted.sort((a, b) -> reach(a).size() - reach(b).size());
    return sorted;
  }

  /**
   * Return the groups of parts that depend on each other, for the groups that hold one of these.
   */
  public List<SortedSet<String>> cycles(Collection<String> parts) {
    List<SortedSet<String>> cycles = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String part : parts) {
      SortedSet<String> cycle = new TreeSet<>();
      for (String other : seen.contains(part) ? Set.<String>of() : reach(part)) {
        if (reach(other).contains(part)) {
          cycle.add(other);
        }
      }
      seen.addAll(cycle);
      if (cycle.size() > 1) {
        cycles.add(cycle);
      }
    }
    return cycles;
  }

  /** Count the uses along each edge that lies on a cycle. An edge is a list of two parts. */
  Map<List<String>, Long> cycleEdges() {
    return uses.stream()
        .filter(use -> reach(use.to()).contains(use.from()))
        .collect(groupingBy(Use::edge, LinkedHashMap::new, counting()));
  }
}
