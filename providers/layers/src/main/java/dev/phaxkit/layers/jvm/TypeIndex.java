package dev.phaxkit.layers.jvm;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.jvm.source.JvmNames.Reference;
import dev.phaxkit.layers.language.Link;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Find the files that declare what a source refers to. */
final class TypeIndex {
  /** A package that an import opens, and that import as it is written. */
  record Wildcard(String packageName, String written, int line) {}

  private final Builds builds;
  private final Map<String, List<String>> declarations = new HashMap<>();
  private final Map<String, List<String>> nonHiding = new HashMap<>();
  private final Map<String, List<String>> packages = new HashMap<>();
  private final Map<String, JvmNames> descriptors = new HashMap<>();

  TypeIndex(Builds builds) {
    this.builds = builds;
  }

  void add(String file, JvmNames names) {
    if (isModuleDescriptor(file)) {
      descriptors.put(names.packageName(), names);
      return;
    }
    String prefix = names.packageName() + ".";
    for (String name : names.declared()) {
      put(declarations, prefix + name, file);
    }
    for (String name : names.nonHiding()) {
      put(nonHiding, prefix + name, file);
    }
    put(packages, names.packageName(), file);
  }

  /** Return a source's links, one for each name. */
  List<Link> links(String file, JvmNames source) {
    Map<String, Link> found = new LinkedHashMap<>();
    for (Reference reference : source.references()) {
      String name = reference.name();
      if (name.endsWith(".*") && packages.containsKey(owner(name))) {
        continue;
      }
      String declared = declaredPrefix(name);
      List<String> beside =
          declared == null && !name.endsWith("*") ? packages.get(owner(name)) : null;
      if (declared != null) {
        link(found, file, declared, reference.line(), declared);
      } else if (beside != null) {
        found.put(name, new Link(reference.line(), name, name, Link.Kind.UNDECLARED, beside));
      }
    }
    // As in the language, a name in the file's own package hides one from a wildcard import.
    String ownPackage = source.packageName() + ".";
    List<String> open = new ArrayList<>();
    for (Reference simple : source.simpleNames()) {
      String name = ownPackage + simple.name();
      List<String> files = declarations.get(name);
      if (files == null) {
        open.add(simple.name());
        if (nonHiding.containsKey(name) && JvmNames.isCapitalized(simple.name())) {
          link(found, file, name, simple.line(), name);
        }
      } else if (Tree.parent(files.get(0)).equals(Tree.parent(file))
          || !isInJavaLang(simple.name())) {
        link(found, file, name, simple.line(), name);
      }
    }
    for (Wildcard wildcard : wildcards(file, source)) {
      if (packages.containsKey(wildcard.packageName())) {
        expand(wildcard, file, open, source.memberNames(), found);
      }
    }
    return new ArrayList<>(found.values());
  }

  /** Return the packages that a source opens, through a wildcard or by importing a module. */
  List<Wildcard> wildcards(String file, JvmNames source) {
    List<Wildcard> wildcards = new ArrayList<>();
    for (Reference reference : source.references()) {
      if (reference.name().endsWith(".*")) {
        wildcards.add(new Wildcard(owner(reference.name()), reference.name(), reference.line()));
      }
    }
    if (!isModuleDescriptor(file)) {
      for (Reference module : source.modules()) {
        for (String exported : JavaModules.packagesOf(module.name(), descriptors)) {
          wildcards.add(new Wildcard(exported, "module " + module.name(), module.line()));
        }
      }
    }
    return wildcards;
  }

  private void expand(
      Wildcard wildcard,
      String file,
      List<String> open,
      Set<String> members,
      Map<String, Link> found) {
    Set<String> candidates = new TreeSet<>(open);
    for (String member : members) {
      if (!JvmNames.isCapitalized(member)) {
        candidates.add(member);
      }
    }
    boolean isUsed = false;
    for (String simple : candidates) {
      String name = wildcard.packageName() + "." + simple;
      if (declares(name)) {
        isUsed = true;
        link(found, file, name, wildcard.line(), wildcard.written());
      }
    }
    // An unused import still needs its package to exist. That shows a dependency only if the file
    // has no type left that could come from a library's share of the package.
    if (!isUsed
        && open.stream().allMatch(name -> !JvmNames.isCapitalized(name) || isInJavaLang(name))) {
      String name = wildcard.packageName() + ".*";
      List<String> files = requireNonNull(packages.get(wildcard.packageName()));
      found.put(
          name, new Link(wildcard.line(), name, wildcard.written(), Link.Kind.IF_ONE_PART, files));
    }
  }

  private void link(Map<String, Link> found, String user, String name, int line, String written) {
    if (!found.containsKey(name)) {
      List<String> files = filesOf(name);
      List<String> targets = files.size() == 1 ? files : builds.nearest(user, files);
      found.put(name, new Link(line, name, written, Link.Kind.ONE_OF, targets));
    }
  }

  /** Return the files that declare a name: more than one if it has copies or overloads. */
  List<String> filesOf(String name) {
    List<String> files = declarations.getOrDefault(name, List.of());
    List<String> more = nonHiding.get(name);
    return more == null ? files : Stream.concat(files.stream(), more.stream()).toList();
  }

  boolean declares(String name) {
    return declarations.containsKey(name) || nonHiding.containsKey(name);
  }

  /** Cut nested types and members off a name, down to a top-level declaration. */
  private @Nullable String declaredPrefix(String name) {
    for (String prefix = name; prefix.indexOf('.') >= 0; prefix = owner(prefix)) {
      if (declares(prefix) && (prefix.length() == name.length() || !packages.containsKey(prefix))) {
        return prefix;
      }
    }
    return null;
  }

  static String owner(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  static boolean isInJavaLang(String name) {
    return Class.forName(Object.class.getModule(), "java.lang." + name) != null;
  }

  private static boolean isModuleDescriptor(String file) {
    return file.endsWith("module-info.java");
  }

  private static void put(Map<String, List<String>> index, String name, String file) {
    index.computeIfAbsent(name, unused -> new ArrayList<>(1)).add(file);
  }
}
