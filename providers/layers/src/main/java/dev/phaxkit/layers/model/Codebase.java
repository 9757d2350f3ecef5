package dev.phaxkit.layers.model;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.schemas.architecture.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;

/** A working tree, cut into parts. A file belongs to the first part that covers it. */
public final class Codebase {
  private final Tree tree;
  private final Layout layout;
  private final LayerRules rules;
  private final boolean keepsFormerParts;
  private final PartIndex index;
  private final Map<String, Layer> layers = new LinkedHashMap<>();
  private final Map<String, Layer> owners = new HashMap<>();
  private final Map<String, List<String>> files = new HashMap<>();

  private Codebase(Tree tree, LayerRules rules) {
    this.tree = tree;
    this.layout = new Layout(tree);
    this.rules = rules;
    List<Part> current = layout.parts();
    Optional<List<Part>> former = FormerParts.namedBy(rules.parts(), layout, current);
    this.keepsFormerParts = former.isPresent();
    Map<String, Part> found = new LinkedHashMap<>();
    former.orElse(current).forEach(part -> found.put(part.id(), part));
    // Globs that a person wrote go first, so that they can carve a part out of one that was found.
    rules.parts().stream()
        .sorted(Comparator.comparing(entry -> entry.globs().isEmpty()))
        .forEach(entry -> layers.put(entry.id(), new Layer(declared(entry, found), entry)));
    found.forEach((id, part) -> layers.putIfAbsent(id, new Layer(part, PartRules.none(id))));
    PartIndex all = new PartIndex(layers.values());
    for (String file : tree.files()) {
      all.covering(file)
          .ifPresent(
              layer -> {
                owners.put(file, layer);
                files.computeIfAbsent(layer.id(), unused -> new ArrayList<>()).add(file);
              });
    }
    Set<String> declared = rules.parts().stream().map(PartRules::id).collect(toSet());
    layers.keySet().removeIf(id -> !declared.contains(id) && !files.containsKey(id));
    this.index = new PartIndex(layers.values());
    rules.parts().forEach(this::checkNames);
  }

  public static Codebase around(Path directory) throws IOException, InterruptedException {
    Tree tree = Tree.around(directory);
    return new Codebase(tree, RulesFile.read(tree.root()));
  }

  public Tree tree() {
    return tree;
  }

  public Layout layout() {
    return layout;
  }

  public LayerRules rules() {
    return rules;
  }

  /** Tell whether the rules name parts as an earlier release found them, so those are used. */
  public boolean keepsFormerParts() {
    return keepsFormerParts;
  }

  public List<Layer> layers() {
    return List.copyOf(layers.values());
  }

  public Layer layer(String id) {
    return requireNonNull(layers.get(id));
  }

  /** Return a part's files, which are none if it is only planned. */
  public List<String> files(Layer layer) {
    return files.getOrDefault(layer.id(), List.of());
  }

  /** Return the part of a file, which need not exist yet. */
  public Optional<Layer> owner(String file) {
    return tree.files().contains(file)
        ? Optional.ofNullable(owners.get(file))
        : index.covering(file);
  }

  /** Group some files or directories by the parts that hold them. */
  public Map<Layer, List<String>> holding(List<String> paths) {
    Map<Layer, List<String>> held = new LinkedHashMap<>();
    layers.values().forEach(layer -> held.put(layer, new ArrayList<>()));
    for (String path : new LinkedHashSet<>(paths)) {
      SortedSet<String> below = tree.under(path);
      Stream<Layer> holders =
          below.isEmpty()
              ? owner(path).or(() -> ownerOfNewFolder(path)).stream()
              : below.stream().flatMap(file -> owner(file).stream()).distinct();
      holders.forEach(layer -> requireNonNull(held.get(layer)).add(path));
    }
    held.values().removeIf(List::isEmpty);
    return held;
  }

  private Optional<Layer> ownerOfNewFolder(String path) {
    return Tree.name(path).contains(".") ? Optional.empty() : index.covering(path + "/New.java");
  }

  private static Part declared(PartRules entry, Map<String, Part> found) {
    Part known = found.get(entry.id());
    if (known == null && entry.globs().isEmpty()) {
      throw RulesFile.fault(
          entry.line(),
          "no part "
              + entry.id()
              + " was found: give it globs, or use one of "
              + Words.some(found.keySet(), 30));
    }
    Part part =
        known != null
            ? known
            : new Part(
                entry.id(),
                entry.id(),
                "The files that " + RulesFile.NAME + " gives to " + entry.id() + ".",
                entry.globs());
    return new Part(
        part.id(),
        part.name(),
        entry.description().orElse(part.description()),
        entry.globs().isEmpty() ? part.globs() : entry.globs());
  }

  private void checkNames(PartRules entry) {
    for (String id : entry.mayUse().orElse(Set.of())) {
      if (!layers.containsKey(id)) {
        throw RulesFile.fault(
            entry.line(),
            entry.id()
                + " may use "
                + id
                + ", which is not a part: use one of "
                + Words.some(layers.keySet(), 30));
      }
    }
  }
}
