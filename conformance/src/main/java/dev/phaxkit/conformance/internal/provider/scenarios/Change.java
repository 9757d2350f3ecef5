package dev.phaxkit.conformance.internal.provider.scenarios;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Files to write, edit and delete.
 *
 * @param key what its keys start with in the scenario's file: nothing, or {@code before.}
 */
record Change(
    String key,
    Map<String, String> files,
    List<Edit> edits,
    List<String> deletions,
    List<String> executables) {
  static final Change NONE = new Change("", Map.of(), List.of(), List.of(), List.of());

  /** Where an edit puts its text. */
  enum Place {
    REPLACE,
    APPEND,
    PREPEND
  }

  /**
   * One change to an existing file.
   *
   * @param old the text to replace, or empty for the other places
   */
  record Edit(String file, Place place, String old, String text) {}

  Change only(Set<String> paths) {
    Map<String, String> kept = new LinkedHashMap<>(files);
    kept.keySet().retainAll(paths);
    return new Change(
        key,
        kept,
        edits.stream().filter(edit -> paths.contains(edit.file())).toList(),
        deletions.stream().filter(paths::contains).toList(),
        executables.stream().filter(paths::contains).toList());
  }

  boolean isEmpty() {
    return paths().isEmpty();
  }

  List<String> paths() {
    return Stream.concat(written().stream(), deletions.stream()).distinct().toList();
  }

  List<String> written() {
    return Stream.concat(files.keySet().stream(), edits.stream().map(Edit::file))
        .distinct()
        .toList();
  }

  /** Return the texts that it puts into files. */
  Stream<String> texts() {
    return Stream.concat(files.values().stream(), edits.stream().map(Edit::text));
  }

  /** Return the key of the scenario's file that names one of its paths. */
  String keyOf(String path) {
    if (files.containsKey(path)) {
      return key + "files." + path;
    }
    return deletions.contains(path)
        ? key + "delete[" + deletions.indexOf(path) + "]"
        : key + "edit[" + edits.stream().map(Edit::file).toList().indexOf(path) + "]";
  }
}
