package dev.phaxkit.layers.model;

import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * A part, cut into its own folders for a closer look.
 *
 * <p>The cut starts above all its sources. A folder is cut again if it holds most of them, as a
 * source root does, or if it is large and a path that was asked about lies in it.
 */
public final class InnerFolders {
  /** The number of sources from which a part or a folder is too large to take in at a glance. */
  public static final int LARGE = 30;

  private final List<SourceFile> sources;
  private final List<String> asked;

  /** The sources of each folder. A folder that is cut keeps the files directly in it. */
  private final Map<String, List<SourceFile>> byFolder = new TreeMap<>();

  private final Set<String> cutFolders = new HashSet<>();

  private String top = "";

  public InnerFolders(List<SourceFile> sources, List<String> asked) {
    this.sources = sources;
    this.asked = asked;
    cut(sources);
  }

  private void cut(List<SourceFile> files) {
    String shared = sharedFolder(files.get(0).path(), files.get(files.size() - 1).path());
    top = holdsMost(files) ? shared : top;
    int start = Tree.prefix(shared).length();
    Map<String, List<SourceFile>> children = new LinkedHashMap<>();
    for (SourceFile file : files) {
      int slash = file.path().indexOf('/', start);
      children
          .computeIfAbsent(
              slash < 0 ? shared : file.path().substring(0, slash), unused -> new ArrayList<>())
          .add(file);
    }
    if (children.size() > 1) {
      cutFolders.add(shared);
    }
    children.forEach(
        (child, inside) -> {
          if (!child.equals(shared)
              && (holdsMost(inside) || (inside.size() >= LARGE && isAsked(child)))) {
            cut(inside);
          } else {
            byFolder.put(child, inside);
          }
        });
  }

  private boolean holdsMost(List<SourceFile> files) {
    return 3 * files.size() > 2 * sources.size();
  }

  // The sources are sorted, so what the first and the last share, all do.
  private static String sharedFolder(String first, String last) {
    String folder = Tree.parent(first);
    while (!last.startsWith(Tree.prefix(folder))) {
      folder = Tree.parent(folder);
    }
    return folder;
  }

  private boolean isAsked(String folder) {
    for (String path : asked) {
      if ((path + "/").startsWith(folder + "/")) {
        return true;
      }
    }
    return false;
  }

  /** Return the innermost folder that holds most of the sources. */
  public String top() {
    return top;
  }

  /** Return the sources of each folder, by its path from the root. */
  public Map<String, List<SourceFile>> byFolder() {
    return byFolder;
  }

  /** Tell whether a folder stands only for the files directly in it. */
  public boolean isCut(String folder) {
    return cutFolders.contains(folder);
  }

  /**
   * Find the dependencies between the folders.
   *
   * @param id gives the name under which a folder is a part of the result
   */
  public Dependencies dependencies(UnaryOperator<String> id) {
    Map<String, Optional<Layer>> owners = new HashMap<>();
    byFolder.forEach(
        (folder, files) -> {
          Optional<Layer> layer =
              Optional.of(new Layer(PartRules.none(id.apply(folder)), Optional.empty()));
          files.forEach(file -> owners.put(file.path(), layer));
        });
    return new Dependencies(sources, file -> owners.getOrDefault(file, Optional.empty()));
  }
}
