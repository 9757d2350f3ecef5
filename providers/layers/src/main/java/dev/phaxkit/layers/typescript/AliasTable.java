package dev.phaxkit.layers.typescript;

import dev.phaxkit.sdk.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A table from names to paths, in which a key may have one star: the {@code paths} of a
 * tsconfig.json, or the {@code exports} or {@code imports} of a package.json.
 */
final class AliasTable {
  static final AliasTable EMPTY = new AliasTable(JsonValue.ABSENT);

  private static final Set<String> USUAL_CONDITIONS =
      Set.of("types", "import", "require", "node", "default");

  private record Wildcard(String prefix, String suffix, List<String> targets) {}

  private final Map<String, List<String>> exact = new HashMap<>();
  private final List<Wildcard> wildcards = new ArrayList<>();

  AliasTable(JsonValue table) {
    for (String key : table.isObject() ? table.keys() : List.<String>of()) {
      List<String> targets = targetsIn(table.get(key));
      int star = key.indexOf('*');
      if (star < 0) {
        exact.put(key, targets);
      } else {
        wildcards.add(new Wildcard(key.substring(0, star), key.substring(star + 1), targets));
      }
    }
  }

  /** Read {@code exports}, which may give just the package's main entry. */
  static AliasTable ofExports(JsonValue exports) {
    AliasTable table = new AliasTable(exports);
    boolean hasSubpaths =
        exports.isObject() && !exports.keys().isEmpty() && exports.keys().get(0).startsWith(".");
    if (!hasSubpaths && exports.isPresent()) {
      table.exact.put(".", targetsIn(exports));
    }
    return table;
  }

  /** Return the targets under every condition, with those that the compiler would try first. */
  private static List<String> targetsIn(JsonValue value) {
    if (!value.isObject()) {
      return JsonManifests.texts(value);
    }
    List<String> usual = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (String condition : value.keys()) {
      (USUAL_CONDITIONS.contains(condition) ? usual : others)
          .addAll(targetsIn(value.get(condition)));
    }
    usual.addAll(others);
    return usual;
  }

  /** Return the targets of the exact key, or else of the one with the longest prefix. */
  List<String> targets(String name) {
    List<String> found = exact.get(name);
    if (found != null) {
      return found;
    }
    Wildcard best = best(name);
    if (best == null) {
      return List.of();
    }
    String middle = name.substring(best.prefix().length(), name.length() - best.suffix().length());
    List<String> targets = new ArrayList<>(best.targets().size());
    for (String target : best.targets()) {
      targets.add(target.replace("*", middle));
    }
    return targets;
  }

  /** Tell whether a key claims a name, other than a lone star, which matches libraries too. */
  boolean claims(String name) {
    Wildcard best = best(name);
    return exact.containsKey(name) || (best != null && !best.prefix().isEmpty());
  }

  private @Nullable Wildcard best(String name) {
    Wildcard best = null;
    for (Wildcard each : wildcards) {
      int length = each.prefix().length() + each.suffix().length();
      if (name.startsWith(each.prefix())
          && name.endsWith(each.suffix())
          && name.length() >= length
          && (best == null || each.prefix().length() > best.prefix().length())) {
        best = each;
      }
    }
    return best;
  }
}
