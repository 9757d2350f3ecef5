package dev.phaxkit.layers.model;

import dev.phaxkit.layers.layout.Layout;
import dev.phaxkit.layers.source.JvmLanguage;
import dev.phaxkit.layers.source.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;

/** Find the source files in which a breach could go unseen. Tests are not among them. */
public final class Unchecked {
  private Unchecked() {}

  /** Return each file's path, with the reason as a clause. */
  public static SortedMap<String, String> in(Codebase repository, Dependencies dependencies) {
    SortedMap<String, String> reasons = new TreeMap<>();
    repository
        .layout()
        .skipped()
        .forEach(
            (file, reason) ->
                repository.owner(file).ifPresent(unused -> reasons.put(file, reason)));
    for (Source source : dependencies.sources()) {
      if (source.problem().isPresent()) {
        reasons.put(source.file(), source.problem().get());
      } else if (repository.owner(source.file()).isEmpty() && Layout.needsPart(source.file())) {
        reasons.put(source.file(), "no part's globs cover it, so no rule applies");
      }
    }
    for (String path : repository.tree().opaque()) {
      Path file = repository.tree().root().resolve(path);
      boolean mayHoldSources = Files.isDirectory(file) || JvmLanguage.of(path).isPresent();
      String inside = Files.isDirectory(file) ? path + "/Any.java" : path;
      if (mayHoldSources && repository.owner(inside).isPresent()) {
        reasons.put(
            path,
            Files.isSymbolicLink(file)
                ? "it is a symbolic link"
                : "it is a submodule or a nested repository");
      }
    }
    return reasons;
  }
}
