package dev.phaxkit.layers.language;

import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A part that the repository shows with no rules file.
 *
 * @param shortId the words of its id
 * @param fullId the words of its id if another part has the short one
 * @param folder where it lies. A part inside another one's folder goes first
 * @param stated the description that its manifest or doc comment gives, which is read on demand
 * @param plain the start of a description for a part that states none, with no full stop
 */
public record FoundPart(
    String shortId,
    String fullId,
    String name,
    String folder,
    List<String> globs,
    Supplier<Optional<String>> stated,
    String plain) {

  /** Tell whether it takes in its whole folder, so that the folder's README describes it. */
  public boolean ownsFolder() {
    String prefix = Tree.glob(Tree.prefix(folder));
    return globs.contains(prefix + "**") || globs.contains(prefix + "*");
  }
}
