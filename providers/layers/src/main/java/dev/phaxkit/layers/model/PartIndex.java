package dev.phaxkit.layers.model;

import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Find the first of some parts that covers a path, without trying every part's globs. */
final class PartIndex {
  private record Entry(int rank, Layer.Selector selector, Layer layer) {}

  // Each glob is filed under the folder before its first wildcard.
  private final Map<String, List<Entry>> byFolder = new HashMap<>();

  PartIndex(Collection<Layer> layers) {
    int rank = 0;
    for (Layer layer : layers) {
      for (Layer.Selector selector : layer.selectors()) {
        byFolder
            .computeIfAbsent(Tree.fixedFolder(selector.glob()), unused -> new ArrayList<>())
            .add(new Entry(rank++, selector, layer));
      }
    }
  }

  Optional<Layer> covering(String path) {
    Entry first = null;
    // The path itself is tried too, since "a/**" matches a file called "a".
    for (String folder = path; ; folder = Tree.parent(folder)) {
      for (Entry entry : byFolder.getOrDefault(folder, List.of())) {
        if ((first == null || entry.rank() < first.rank()) && entry.selector().matches(path)) {
          first = entry;
        }
      }
      if (folder.isEmpty()) {
        return Optional.ofNullable(first).map(Entry::layer);
      }
    }
  }
}
