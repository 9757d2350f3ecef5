package dev.phaxkit.layers.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Find the first of many globs that matches a path, without trying them all. */
public final class GlobLookup<T> {
  private record Entry<T>(int rank, QuickGlob glob, T value) {}

  // Each glob is filed under the folder before its first wildcard.
  private final Map<String, List<Entry<T>>> byFixedFolder = new HashMap<>();
  private final Map<String, List<Entry<T>>> candidates = new HashMap<>();
  private int size;

  /** Add globs, which go after those that were added before. */
  public void add(List<String> globs, T value) {
    candidates.clear();
    for (String glob : globs) {
      String folder = Tree.fixedFolder(glob);
      byFixedFolder
          .computeIfAbsent(folder, unused -> new ArrayList<>())
          .add(new Entry<>(size++, new QuickGlob(glob), value));
    }
  }

  public @Nullable T first(String path) {
    for (Entry<T> entry : candidatesIn(Tree.parent(path))) {
      if (entry.glob().matches(path)) {
        return entry.value();
      }
    }
    return null;
  }

  /** Return the globs that can match something in a folder, in order. */
  private List<Entry<T>> candidatesIn(String folder) {
    List<Entry<T>> found = candidates.get(folder);
    if (found == null) {
      found = folder.isEmpty() ? List.of() : candidatesIn(Tree.parent(folder));
      List<Entry<T>> own = byFixedFolder.get(folder);
      if (own != null) {
        found = new ArrayList<>(found);
        found.addAll(own);
        found.sort((a, b) -> a.rank() - b.rank());
      }
      candidates.put(folder, found);
    }
    return found;
  }
}
