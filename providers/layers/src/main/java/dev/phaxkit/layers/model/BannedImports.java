package dev.phaxkit.layers.model;

import dev.phaxkit.layers.source.Source;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Find the names in a source that its part's {@code mayNotImport} rule forbids. */
final class BannedImports {
  private BannedImports() {}

  static Collection<Use> in(Source source, Layer layer) {
    Map<String, Use> uses = new LinkedHashMap<>();
    for (String prefix : layer.rules().mayNotImport()) {
      String wildcard = TypeIndex.owner(prefix) + ".*";
      String lastName = prefix.substring(prefix.lastIndexOf('.') + 1);
      for (Source.Reference reference : source.references()) {
        boolean isBelow = (reference.name() + ".").startsWith(prefix + ".");
        // A banned type can also come in through a wildcard import of its package.
        if (isBelow || (reference.name().equals(wildcard) && mentions(source, lastName))) {
          String name = isBelow ? withoutMembers(reference.name(), prefix.length()) : prefix;
          uses.putIfAbsent(
              name, new Use(layer.id(), prefix, source.file(), reference.line(), name, name));
        }
      }
    }
    return uses.values();
  }

  private static boolean mentions(Source source, String name) {
    return source.simpleNames().stream().anyMatch(simple -> simple.name().equals(name));
  }

  /** Cut a name after its first type, but keep at least a given number of characters. */
  private static String withoutMembers(String name, int minimum) {
    int end = -1;
    for (String segment : name.split("\\.", -1)) {
      end += segment.length() + 1;
      if (Source.isCapitalized(segment)) {
        break;
      }
    }
    return name.substring(0, Math.max(end, minimum));
  }
}
