package dev.phaxkit.layers.jvm;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Make parts of the top packages.
 *
 * <p>Packages are first grouped by product: a reversed domain and one more name, such as {@code
 * com.acme.billing}. A product's base is the longest package prefix that all its classes share. The
 * classes directly in the base are one part, and each package directly below the base is another.
 */
final class Packages {
  private static final Set<String> DOMAINS =
      Set.of("com", "org", "net", "edu", "gov", "dev", "info", "biz", "xyz");
  private static final Set<String> FORGES = Set.of("github", "gitlab");

  private Packages() {}

  static List<FoundPart> parts(Tree tree, List<SourceFolder> folders) {
    List<SourceFolder> filled = folders.stream().filter(SourceFolder::hasClasses).toList();
    Map<List<String>, List<String>> bases = new HashMap<>();
    filled.forEach(
        folder -> bases.merge(product(folder.names()), folder.names(), Packages::shared));
    Map<String, Set<String>> globs = new TreeMap<>();
    Map<String, String> places = new HashMap<>();
    for (SourceFolder folder : filled) {
      int base = requireNonNull(bases.get(product(folder.names()))).size();
      List<String> top = folder.names().subList(0, Math.min(folder.names().size(), base + 1));
      Set<String> patterns =
          globs.computeIfAbsent(String.join(".", top), unused -> new TreeSet<>());
      String path = folder.globOf(top.size());
      places.putIfAbsent(String.join(".", top), folder.folderOf(top.size()));
      if (top.size() > base) {
        patterns.add(path + "**");
      } else {
        folder.files().stream()
            .filter(JvmLanguage::isRead)
            .forEach(file -> patterns.add(path + "*" + file.substring(file.lastIndexOf('.'))));
      }
    }
    Map<String, SourceFolder> byName = new HashMap<>();
    folders.forEach(folder -> byName.putIfAbsent(String.join(".", folder.names()), folder));
    List<FoundPart> parts = new ArrayList<>();
    globs.forEach(
        (name, patterns) -> {
          String title = name.isEmpty() ? "default package" : Words.line(name);
          SourceFolder folder = byName.get(name);
          parts.add(
              new FoundPart(
                  name.isEmpty() ? title : withoutDomain(name),
                  title,
                  title,
                  requireNonNull(places.get(name)),
                  List.copyOf(patterns),
                  () -> folder == null ? Optional.empty() : summary(tree, folder),
                  name.isEmpty() ? "The classes in no package" : "The package " + title));
        });
    return parts;
  }

  private static Optional<String> summary(Tree tree, SourceFolder folder) {
    String file = Tree.prefix(Tree.parent(folder.files().get(0))) + "package-info.java";
    return tree.has(file) ? PackageInfo.summary(tree.text(file)) : Optional.empty();
  }

  private static String withoutDomain(String name) {
    List<String> names = List.of(name.split("\\.", -1));
    return String.join(
        ".", names.subList(Math.min(domainLength(names), names.size() - 1), names.size()));
  }

  private static List<String> product(List<String> names) {
    return names.subList(0, Math.min(names.size(), domainLength(names) + 1));
  }

  private static int domainLength(List<String> names) {
    if (names.size() < 2 || !(DOMAINS.contains(names.get(0)) || names.get(0).length() == 2)) {
      return 0;
    }
    return FORGES.contains(names.get(1)) ? 3 : 2;
  }

  private static List<String> shared(List<String> a, List<String> b) {
    int length = 0;
    while (length < a.size() && length < b.size() && a.get(length).equals(b.get(length))) {
      length++;
    }
    return a.subList(0, length);
  }
}
