package dev.phaxkit.layers.hooks;

import dev.phaxkit.layers.model.Dependencies;
import dev.phaxkit.layers.model.InnerFolders;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;

/** Describe the inside of one large part, as lines for the architecture report. */
final class FolderLines {
  private static final int MAX_NAMES = 12;

  private final InnerFolders folders;

  FolderLines(InnerFolders folders) {
    this.folders = folders;
  }

  String heading(String part) {
    String from = folders.top().isEmpty() ? "" : ", from " + Words.code(folders.top());
    return "Folders of " + Words.code(part) + from + ", lowest first";
  }

  List<String> lines() {
    Dependencies dependencies = folders.dependencies(this::label);
    List<String> labels =
        dependencies.lowestFirst(folders.byFolder().keySet().stream().map(this::label).toList());
    List<String> lines = new ArrayList<>();
    for (SortedSet<String> cycle : dependencies.cycles(labels)) {
      lines.add(DependencyLines.cycle(cycle));
    }
    for (String label : labels) {
      String size = Words.count(dependencies.sourcesOf(label).size(), "file");
      lines.add(
          Words.code(label)
              + " ("
              + size
              + ") "
              + DependencyLines.uses(dependencies, label, "folder", MAX_NAMES)
              + ".");
    }
    return lines;
  }

  /** Name a folder from the top one. A star stands for the files directly in a folder. */
  private String label(String folder) {
    String path = Path.of("/" + folders.top()).relativize(Path.of("/" + folder)).toString();
    return folders.isCut(folder) || path.isEmpty() ? Tree.prefix(path) + "*" : path;
  }
}
