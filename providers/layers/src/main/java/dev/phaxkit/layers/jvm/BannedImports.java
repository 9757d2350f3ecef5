package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.jvm.TypeIndex.Wildcard;
import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.jvm.source.JvmNames.Reference;
import dev.phaxkit.layers.language.Link;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Find the names in a source that one entry of {@code mayNotImport} forbids. */
final class BannedImports {
  private final String prefix;
  private final TypeIndex index;
  private final Map<String, Link> found = new LinkedHashMap<>();

  BannedImports(String prefix, TypeIndex index) {
    this.prefix = prefix;
    this.index = index;
  }

  List<Link> in(String file, JvmNames source) {
    for (Reference reference : source.references()) {
      String name = isBanned(reference.name()) ? withoutMembers(reference.name()) : "";
      if (!name.isEmpty() && !name.endsWith(".*")) {
        add(reference.line(), name, name);
      }
    }
    List<Wildcard> wildcards = index.wildcards(file, source);
    for (Wildcard wildcard : wildcards) {
      if (isBanned(wildcard.packageName())
          || TypeIndex.owner(prefix).equals(wildcard.packageName())) {
        expand(wildcard, wildcards, source);
      }
    }
    return new ArrayList<>(found.values());
  }

  /** Take each type that a wildcard may bring in as a use, as if the import were spelled out. */
  private void expand(Wildcard wildcard, List<Wildcard> all, JvmNames source) {
    String packageName = wildcard.packageName();
    boolean isUsed = false;
    boolean isStandard = JavaModules.standardModuleOf(packageName).isPresent();
    for (Reference simple : source.simpleNames()) {
      String name = packageName + "." + simple.name();
      boolean comesFromIt =
          name.equals(prefix)
              || has(packageName, simple.name())
              || (!isStandard && isLeftToALibrary(simple.name(), all, source));
      if (comesFromIt && isBanned(name)) {
        isUsed = true;
        add(
            wildcard.line(),
            name,
            wildcard.written().endsWith("*") && !isBanned(packageName) ? name : wildcard.written());
      }
    }
    // A module such as java.base opens a banned package in passing, so only a use of it counts.
    String written = wildcard.written();
    if (!isUsed
        && isBanned(written.replaceFirst("^module ", ""))
        && withoutMembers(written).equals(written)) {
      add(wildcard.line(), packageName + ".*", written);
    }
  }

  /** Tell whether a type comes from no package whose types are known. */
  private boolean isLeftToALibrary(String simple, List<Wildcard> wildcards, JvmNames source) {
    return JvmNames.isCapitalized(simple)
        && !TypeIndex.isInJavaLang(simple)
        && !has(source.packageName(), simple)
        && wildcards.stream().noneMatch(wildcard -> has(wildcard.packageName(), simple));
  }

  /** Tell whether the repository or the JDK declares a name in a package. */
  private boolean has(String packageName, String simple) {
    String name = packageName + "." + simple;
    return index.declares(name)
        || JavaModules.standardModuleOf(packageName)
            .map(module -> Class.forName(module, name))
            .isPresent();
  }

  private boolean isBanned(String name) {
    return (name + ".").startsWith(prefix + ".");
  }

  private void add(int line, String name, String written) {
    found.putIfAbsent(name, new Link(line, name, written, Link.Kind.ONE_OF, index.filesOf(name)));
  }

  /** Cut a name after its first type, but not within the prefix. */
  private String withoutMembers(String name) {
    int end = -1;
    for (String segment : name.split("\\.", -1)) {
      end += segment.length() + 1;
      if (JvmNames.isCapitalized(segment)) {
        break;
      }
    }
    return name.substring(0, Math.max(end, prefix.length()));
  }
}
