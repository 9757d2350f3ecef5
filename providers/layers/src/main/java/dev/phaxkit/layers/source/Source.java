package dev.phaxkit.layers.source;

import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What one source file declares and refers to.
 *
 * @param declared the simple names of its top-level types, functions and properties
 * @param extensions the names of its Kotlin extension functions and properties
 * @param simpleNames the unqualified names that it uses but neither declares nor imports by name
 * @param memberNames in Kotlin, its other names, any of which may be an imported extension
 * @param problem why it was not read in full, as a clause
 */
public record Source(
    String file,
    String packageName,
    Set<String> declared,
    Set<String> extensions,
    List<Reference> references,
    List<Reference> simpleNames,
    Set<String> memberNames,
    Optional<String> problem) {
  /** A name at the line of its first mention, such as {@code a.b.C.member} or {@code a.b.*}. */
  public record Reference(String name, int line) {}

  /** Describe a file that was not read. It is taken to declare the type that it is named after. */
  static Source unread(String file, String packageName, String problem) {
    return new Source(
        file,
        packageName,
        Set.of(stem(file)),
        Set.of(),
        List.of(),
        List.of(),
        Set.of(),
        Optional.of(problem));
  }

  Source withProblem(String reason) {
    return new Source(
        file,
        packageName,
        declared,
        extensions,
        references,
        simpleNames,
        memberNames,
        Optional.of(reason));
  }

  /** Return a file's name without its extension. */
  static String stem(String file) {
    String name = Tree.name(file);
    return name.substring(0, name.lastIndexOf('.'));
  }

  public static boolean isCapitalized(String name) {
    return !name.isEmpty() && Character.isUpperCase(name.codePointAt(0));
  }

  static List<Reference> references(Map<String, Integer> lines) {
    return lines.entrySet().stream()
        .map(entry -> new Reference(entry.getKey(), entry.getValue()))
        .toList();
  }
}
