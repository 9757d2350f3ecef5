package dev.phaxkit.layers.source;

import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Optional;

/**
 * What one Java file declares and refers to.
 *
 * @param problem why it did not parse in full; its imports are usually found all the same
 */
public record Source(
    String file, String packageName, List<Reference> references, Optional<String> problem) {
  /** An import, or a qualified name in the code, such as {@code a.b.C.member} or {@code a.b.*}. */
  public record Reference(String name, int line) {}

  /** Return the qualified name of the type that the file is named after. */
  public String type() {
    String name = Tree.name(file);
    return packageName + "." + name.substring(0, name.length() - ".java".length());
  }
}
