package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.source.Source;
import dev.phaxkit.layers.source.SourceReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** Which part uses which, as the production sources show it. */
public final class Dependencies {
  private record Pending(Layer from, String file, TypeIndex.Mention mention) {}

  private final List<Source> sources;
  private final TypeIndex index = new TypeIndex();
  private final List<Use> uses = new ArrayList<>();
  private final List<Use> banned = new ArrayList<>();
  private final List<Use> doubtful = new ArrayList<>();
  private final Graph graph = new Graph();
  private final Graph reversed = new Graph();
  private final Map<String, Set<String>> reach = new HashMap<>();

  public Dependencies(Codebase repository) {
    this(SourceReader.read(repository.tree(), repository.layout().sources()), repository::owner);
  }

  Dependencies(List<Source> sources, Function<String, Optional<Layer>> owners) {
    this.sources = sources;
    for (Source source : sources) {
      index.add(source, owners.apply(source.file()).map(Layer::id).orElse(TypeIndex.NO_PART));
    }
    List<Pending> ambiguous = new ArrayList<>();
    for (Source source : sources) {
      owners.apply(source.file()).ifPresent(layer -> resolve(source, layer, ambiguous));
    }
    ambiguous.forEach(this::resolveAmbiguous);
    uses.sort(Comparator.comparing(Use::file).thenComparingInt(Use::line));
  }

  private void resolve(Source source, Layer layer, List<Pending> ambiguous) {
    for (TypeIndex.Mention mention : index.mentions(source)) {
      Set<String> holders = mention.holders();
      // If the part declares the name itself, that is the one meant. Code in no part has no rules.
      if (holders.contains(layer.id()) || holders.contains(TypeIndex.NO_PART)) {
        continue;
      }
      Pending use = new Pending(layer, source.file(), mention);
      if (holders.size() == 1) {
        add(use, holders.iterator().next());
      } else {
        ambiguous.add(use);
      }
    }
    banned.addAll(BannedImports.in(source, layer));
    for (Source.Reference reference : source.references()) {
      String name = reference.name();
      index
          .likelyHolder(name)
          .filter(to -> !to.equals(TypeIndex.NO_PART) && !to.equals(layer.id()))
          .filter(layer.rules()::forbids)
          .ifPresent(
              to ->
                  doubtful.add(
                      new Use(layer.id(), to, source.file(), reference.line(), name, name)));
    }
  }

  /** Where several parts declare a name, take the one that breaks no rule, if there is one. */
  private void resolveAmbiguous(Pending use) {
    String from = use.from().id();
    PartRules rules = use.from().rules();
    Comparator<String> likeliestFirst =
        Comparator.comparing(rules::forbids)
            .thenComparing(to -> !graph.from(from).contains(to))
            .thenComparing(
                to -> !graph.from(from).contains(to) && graph.reach(to).containsKey(from));
    add(use, Collections.min(use.mention().holders(), likeliestFirst));
  }

  private void add(Pending use, String to) {
    String from = use.from().id();
    TypeIndex.Mention mention = use.mention();
    uses.add(new Use(from, to, use.file(), mention.line(), mention.name(), mention.written()));
    graph.add(from, to);
    reversed.add(to, from);
  }

  /** Return the production sources, sorted by path. */
  public List<Source> sources() {
    return sources;
  }

  /** Return every use of one part by another, by file and then by line. */
  public List<Use> uses() {
    return uses;
  }

  /** Return the uses that a {@code mayNotImport} rule forbids. */
  List<Use> banned() {
    return banned;
  }

  /** Return the uses of names that no source declares, in the package of a forbidden part. */
  public List<Use> doubtful() {
    return doubtful;
  }

  boolean declares(String name) {
    return index.declares(name);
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

  /** Return the parts that are in a cycle with a part, and the part itself. */
  public SortedSet<String> cycle(String part) {
    return reach(part).stream()
        .filter(other -> reach(other).contains(part))
        .collect(toCollection(TreeSet::new));
  }

  /** Count the uses along each edge that lies on a cycle. An edge is a list of two parts. */
  Map<List<String>, Long> cycleEdges() {
    return uses.stream()
        .filter(use -> reach(use.to()).contains(use.from()))
        .collect(groupingBy(Use::edge, LinkedHashMap::new, counting()));
  }
}
