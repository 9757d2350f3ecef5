package dev.phaxkit.layers.go;

import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a go.mod or a go.work says. Folders start at the tree's root.
 *
 * @param path the module's path, which is empty in a go.work
 * @param replaced the local folder of each module path that has one
 * @param used the folders of a workspace's modules
 */
record GoModFile(
    String folder,
    String path,
    Set<String> required,
    Map<String, String> replaced,
    Set<String> used) {

  static GoModFile read(Tree tree, String file) {
    String folder = Tree.parent(file);
    String path = "";
    Set<String> required = new HashSet<>();
    Map<String, String> replaced = new HashMap<>();
    Set<String> used = new HashSet<>();
    String block = "";
    for (String line : tree.text(file).split("\n", -1)) {
      List<String> words = words(line);
      if (!block.isEmpty()) {
        words.add(0, block);
      }
      if (words.size() < 2) {
        continue;
      }
      String last = words.get(words.size() - 1);
      if (last.equals("(") || last.equals(")")) {
        block = last.equals("(") ? words.get(0) : "";
        continue;
      }
      switch (words.get(0)) {
        case "module" -> path = words.get(1);
        case "require" -> required.add(words.get(1));
        case "use" -> Tree.resolve(folder, last).ifPresent(used::add);
        case "replace" -> {
          if (last.startsWith(".")) {
            Tree.resolve(folder, last).ifPresent(local -> replaced.put(words.get(1), local));
          }
        }
        default -> {}
      }
    }
    return new GoModFile(folder, path, required, replaced, used);
  }

  private static List<String> words(String line) {
    List<String> words = new ArrayList<>();
    int i = 0;
    while (i < line.length() && !line.startsWith("//", i)) {
      char c = line.charAt(i++);
      int start = i - 1;
      if (c == '"' || c == '`') {
        int close = line.indexOf(c, i);
        words.add(line.substring(i, close < 0 ? line.length() : close));
        i = close < 0 ? line.length() : close + 1;
      } else if (c > ' ') {
        while (c != '('
            && i < line.length()
            && line.charAt(i) > ' '
            && line.charAt(i) != '('
            && !line.startsWith("//", i)) {
          i++;
        }
        words.add(line.substring(start, i));
      }
    }
    return words;
  }
}
