package dev.phaxkit.conformance.internal.provider.rehearsal;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Files to write into a tree, and to delete from it.
 *
 * @param texts the whole new text of each file, by path
 */
public record TreeChange(
    Map<String, String> texts, List<String> deletions, List<String> executables) {
  public static TreeChange writing(Map<String, String> texts) {
    return new TreeChange(texts, List.of(), List.of());
  }

  public List<String> paths() {
    return Stream.concat(texts.keySet().stream(), deletions.stream()).toList();
  }

  /** Tell whether a tree holds this change already. */
  public boolean isMadeIn(TreeFiles tree) {
    return deletions.stream().noneMatch(tree::has)
        && texts.entrySet().stream()
            .allMatch(file -> tree.text(file.getKey()).equals(Optional.of(file.getValue())));
  }
}
