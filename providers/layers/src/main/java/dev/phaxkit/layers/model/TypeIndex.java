package dev.phaxkit.layers.model;

import dev.phaxkit.layers.source.Source;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Find the part that a qualified name points into. */
final class TypeIndex {
  private final Map<String, Set<String>> types = new HashMap<>();
  private final Map<String, Set<String>> packages = new HashMap<>();

  void add(Source source, String part) {
    types.computeIfAbsent(source.type(), unused -> new TreeSet<>()).add(part);
    packages.computeIfAbsent(source.packageName(), unused -> new TreeSet<>()).add(part);
  }

  /** Return the uses of other parts in a source, one for each type at its first mention. */
  Collection<Use> uses(Source source, String from) {
    Map<String, Use> uses = new LinkedHashMap<>();
    for (Source.Reference reference : source.references()) {
      String name = topLevelName(reference.name());
      String owner = name.substring(0, Math.max(0, name.lastIndexOf('.')));
      Set<String> parts = types.containsKey(name) ? types.get(name) : packages.get(owner);
      // Where several parts hold the name, a part that is one of them means its own.
      if (parts != null && !owner.isEmpty() && !parts.contains(from)) {
        uses.putIfAbsent(
            name, new Use(from, parts.iterator().next(), source.file(), reference.line(), name));
      }
    }
    return uses.values();
  }

  /** Cut nested types and members off a name. */
  private String topLevelName(String name) {
    int start = 0;
    for (int dot = name.indexOf('.'); dot >= 0; dot = name.indexOf('.', start)) {
      String prefix = name.substring(0, dot);
      if (types.containsKey(prefix)
          || (Character.isUpperCase(name.charAt(start)) && !packages.containsKey(prefix))) {
        return prefix;
      }
      start = dot + 1;
    }
    return name;
  }
}
