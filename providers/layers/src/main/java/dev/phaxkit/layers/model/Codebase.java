package dev.phaxkit.layers.model;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.layout.Languages;
import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.rules.LayerRules;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A working tree, cut into parts. A file belongs to the first part that covers it. */
public final class Codebase {
  private final Layout layout;
  private final LayerRules rules;
  private final GlobLookup<Layer> index = new GlobLookup<>();
  private final Map<String, Layer> layers = new LinkedHashMap<>();
  private final Map<String, Layer> owners;
  private final Map<Layer, List<String>> files = new HashMap<>();

  /**
   * @param found the parts that need no globs in the rules, by id
   */
  Codebase(Layout layout, Map<String, FoundPart> found, LayerRules rules) {
    this.layout = layout;
    this.rules = rules;
    this.owners = new HashMap<>(2 * layout.tree().files().size());
    // Globs that a person wrote go first, so that they can carve a part out of one that was found.
    for (boolean hasGlobs : new boolean[] {true, false}) {
      for (PartRules entry : rules.parts()) {
        if (hasGlobs != entry.globs().isEmpty()) {
          layers.put(entry.id(), declared(entry, found));
        }
      }
    }
    Set<String> declared = new HashSet<>(layers.keySet());
    found.forEach(
        (id, part) -> layers.putIfAbsent(id, new Layer(PartRules.none(id), Optional.of(part))));
    assignFiles();
    layers.values().removeIf(layer -> !declared.contains(layer.id()) && !files.containsKey(layer));
    for (Layer layer : layers.values()) {
      index.add(layer.globs(), layer);
      checkNames(layer.rules());
    }
  }

  public static Codebase around(Path directory) throws IOException, InterruptedException {
    WorkTree workTree = WorkTree.around(directory);
    return open(RulesFile.read(workTree.root()), Tree.of(workTree));
  }

  /** Cut a tree by rules of any version. */
  public static Codebase open(LayerRules rules, Tree tree) {
    return rules.isVersionOne() ? RulesMigration.open(tree, rules) : of(tree, rules);
  }

  /** Cut a tree by rules of the current version. */
  public static Codebase of(Tree tree, LayerRules rules) {
    List<SourceLanguage> languages = new ArrayList<>();
    for (SourceLanguage language : Languages.all()) {
      if (rules.languages().isEmpty() || rules.languages().contains(language.id())) {
        languages.add(language);
      }
    }
    Layout layout = new Layout(tree, languages);
    return new Codebase(layout, layout.parts(), rules);
  }

  private void assignFiles() {
    GlobLookup<Layer> all = new GlobLookup<>();
    for (Layer layer : layers.values()) {
      all.add(layer.globs(), layer);
    }
    for (String file : tree().files()) {
      Layer layer = all.first(file);
      if (layer != null) {
        owners.put(file, layer);
        files.computeIfAbsent(layer, unused -> new ArrayList<>()).add(file);
      }
    }
  }

  public Tree tree() {
    return layout.tree();
  }

  public Layout layout() {
    return layout;
  }

  public LayerRules rules() {
    return rules;
  }

  /** Return the parts, in the order in which they take files. */
  public List<Layer> layers() {
    return List.copyOf(layers.values());
  }

  public Layer layer(String id) {
    return requireNonNull(layers.get(id));
  }

  /** Return a part's files, which are none if it is only planned. */
  public List<String> files(Layer layer) {
    return files.getOrDefault(layer, List.of());
  }

  /** Return the part of a file, which need not exist yet. */
  public Optional<Layer> owner(String file) {
    Layer owner = owners.get(file);
    return Optional.ofNullable(owner == null ? index.first(file) : owner);
  }

  /** Group some files or directories by the parts that hold them. */
  public Map<Layer, List<String>> holding(List<String> paths) {
    Map<Layer, List<String>> held = new LinkedHashMap<>();
    layers.values().forEach(layer -> held.put(layer, new ArrayList<>()));
    for (String path : new LinkedHashSet<>(paths)) {
      List<String> below = tree().under(path);
      Stream<Layer> holders =
          below.isEmpty()
              ? owner(path)
                  .or(() -> tree().has(path) ? Optional.empty() : ownerOfFolder(path))
                  .stream()
              : below.stream().flatMap(file -> owner(file).stream()).distinct();
      holders.forEach(layer -> requireNonNull(held.get(layer)).add(path));
    }
    held.values().removeIf(List::isEmpty);
    return held;
  }

  /** Return the part that a new source in a folder would belong to. */
  Optional<Layer> ownerOfFolder(String folder) {
    Stream<String> extensions =
        layout.surveys().keySet().stream()
            .flatMap(language -> language.extensions().keySet().stream())
            .sorted();
    return Stream.concat(extensions.map(extension -> "." + extension), Stream.of(""))
        .flatMap(ending -> owner(folder + "/New" + ending).stream())
        .findFirst();
  }

  private static Layer declared(PartRules entry, Map<String, FoundPart> found) {
    if (!found.containsKey(entry.id()) && entry.globs().isEmpty()) {
      throw RulesFile.fault(
          entry.line(),
          "no part "
              + entry.id()
              + " was found: give it globs"
              + (found.isEmpty() ? "" : ", or use one of " + Words.some(found.keySet(), 30)));
    }
    return new Layer(entry, Optional.ofNullable(found.get(entry.id())));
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
