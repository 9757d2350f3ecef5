package dev.phaxkit.layers.model;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.source.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Find the parts that declare what a source refers to. */
final class TypeIndex {
  /** Stands for the part of a source that no part covers. */
  static final String NO_PART = "";

  /**
   * A source's mention of something that the repository declares.
   *
   * @param holders the parts that declare it: more than one if it has copies or overloads
   */
  record Mention(Set<String> holders, int line, String name, String written) {}

  private final Map<String, Set<String>> declarations = new HashMap<>();
  private final Map<String, Set<String>> extensions = new HashMap<>();
  private final Map<String, Set<String>> packages = new HashMap<>();

  void add(Source source, String part) {
    String prefix = source.packageName() + ".";
    source.declared().forEach(name -> put(declarations, prefix + name, part));
    source.extensions().forEach(name -> put(extensions, prefix + name, part));
    put(packages, source.packageName(), part);
  }

  boolean declares(String name) {
    return declarations.containsKey(name) || extensions.containsKey(name);
  }

  /** Return a source's mentions, one for each name, by line. */
  List<Mention> mentions(Source source) {
    Map<String, Mention> found = new LinkedHashMap<>();
    List<Source.Reference> wildcards = new ArrayList<>();
    for (Source.Reference reference : source.references()) {
      if (reference.name().endsWith(".*") && packages.containsKey(owner(reference.name()))) {
        wildcards.add(reference);
      } else {
        declaredPrefix(reference.name())
            .ifPresent(name -> mention(found, name, reference.line(), name));
      }
    }
    // As in the language, a name in the file's own package hides one from a wildcard import.
    Set<String> open = new TreeSet<>();
    for (Source.Reference simple : source.simpleNames()) {
      String name = source.packageName() + "." + simple.name();
      if (!declarations.containsKey(name)) {
        open.add(simple.name());
      } else if (!isInJavaLang(simple.name())) {
        mention(found, name, simple.line(), name);
      }
    }
    wildcards.forEach(wildcard -> expand(wildcard, open, source.memberNames(), found));
    return found.values().stream().sorted(Comparator.comparingInt(Mention::line)).toList();
  }

  /**
   * Return the part whose package an undeclared name lies in, if only one part has that package.
   * The name is then either generated in that part, or a library's.
   */
  Optional<String> likelyHolder(String name) {
    Set<String> holders = packages.getOrDefault(owner(name), Set.of());
    return holders.size() == 1 && !name.endsWith(".*") && declaredPrefix(name).isEmpty()
        ? holders.stream().findFirst()
        : Optional.empty();
  }

  private void expand(
      Source.Reference wildcard,
      Set<String> open,
      Set<String> members,
      Map<String, Mention> found) {
    String owner = owner(wildcard.name());
    List<String> names =
        Stream.concat(
                open.stream(),
                members.stream().filter(name -> !Source.isCapitalized(name)).sorted())
            .map(name -> owner + "." + name)
            .filter(this::declares)
            .toList();
    names.forEach(name -> mention(found, name, wildcard.line(), wildcard.name()));
    // An unused import still needs its package to exist. That shows a part only if no other part
    // has the package, and the file has no type left that could come from a library's share of it.
    Set<String> holders = requireNonNull(packages.get(owner));
    if (names.isEmpty()
        && holders.size() == 1
        && open.stream().allMatch(name -> !Source.isCapitalized(name) || isInJavaLang(name))) {
      found.put(
          wildcard.name(), new Mention(holders, wildcard.line(), wildcard.name(), wildcard.name()));
    }
  }

  private void mention(Map<String, Mention> found, String name, int line, String written) {
    Set<String> holders = new TreeSet<>(declarations.getOrDefault(name, Set.of()));
    holders.addAll(extensions.getOrDefault(name, Set.of()));
    found.putIfAbsent(name, new Mention(holders, line, name, written));
  }

  /** Cut nested types and members off a name, down to a top-level declaration. */
  private Optional<String> declaredPrefix(String name) {
    for (String prefix = name; prefix.contains("."); prefix = owner(prefix)) {
      if (declares(prefix) && (prefix.equals(name) || !packages.containsKey(prefix))) {
        return Optional.of(prefix);
      }
    }
    return Optional.empty();
  }

  static String owner(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }

  private static boolean isInJavaLang(String name) {
    return Class.forName(Object.class.getModule(), "java.lang." + name) != null;
  }

  private static void put(Map<String, Set<String>> index, String name, String part) {
    index.computeIfAbsent(name, unused -> new TreeSet<>()).add(part);
  }
}
