package dev.phaxkit.layers.jvm.source;

import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one Java or Kotlin file declares and refers to.
 *
 * @param declared the simple names of its top-level types, functions and properties
 * @param nonHiding in place of that, the Kotlin names that hide no imported one: extensions, and
 *     functions and properties that are spelled like a type
 * @param references its imports, and the names that it writes in full
 * @param simpleNames the unqualified names that it uses where nothing in the file declares them
 * @param memberNames in Kotlin, its other names, any of which may be an imported extension
 * @param modules the Java modules that it imports or, in a module's descriptor, requires
 *     transitively
 * @param exports in a module's descriptor, the packages that it exports
 * @param packageName in a module's descriptor, the module's name
 * @param problem the first thing that kept it from being read as its author meant
 */
public record JvmNames(
    String packageName,
    Set<String> declared,
    Set<String> nonHiding,
    List<Reference> references,
    List<Reference> simpleNames,
    Set<String> memberNames,
    List<Reference> modules,
    List<String> exports,
    @Nullable String problem) {
  /** A name at the line of its first mention, such as {@code a.b.C.member} or {@code a.b.*}. */
  public record Reference(String name, int line) {}

  /** Read a file in the way that its language needs. */
  public static JvmNames scan(String file, SourceBytes source) {
    if (file.endsWith(".java")) {
      return JavaScanner.scan(file, source);
    }
    return file.endsWith(".kt")
        ? KotlinReader.read(file, source.text())
        : unread(file, SourceLexer.packageOf(file, source.text()));
  }

  /** Describe a file that was not read. It is taken to declare the type that it is named after. */
  public static JvmNames unread(String file, String packageName) {
    return new JvmNames(
        packageName,
        Set.of(stem(file)),
        Set.of(),
        List.of(),
        List.of(),
        Set.of(),
        List.of(),
        List.of(),
        null);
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
    List<Reference> references = new ArrayList<>(lines.size());
    for (Map.Entry<String, Integer> entry : lines.entrySet()) {
      references.add(new Reference(entry.getKey(), entry.getValue()));
    }
    return references;
  }
}
