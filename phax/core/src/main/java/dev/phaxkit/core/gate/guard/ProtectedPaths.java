package dev.phaxkit.core.gate.guard;

import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.schemas.Glob;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The files that a phase's agent must not change. Letter case is ignored in matching them. */
public final class ProtectedPaths implements WatchedPaths {
  private final List<String> written;
  private final List<Glob> files = new ArrayList<>();
  private final List<Glob> contents = new ArrayList<>();
  private final List<Glob> folders = new ArrayList<>();

  public ProtectedPaths(List<String> globs) {
    written = globs;
    for (String glob : globs) {
      String pattern = fold(glob);
      files.add(Glob.of(pattern));
      TreePaths.foldersAbove(pattern).forEach(folder -> folders.add(Glob.of(folder)));
      // An entry that ends in a plain name may be a folder's, and then protects all that is in it.
      boolean endsInAName = !pattern.substring(pattern.lastIndexOf('/') + 1).matches(".*[*?].*");
      contents.add(Glob.of(endsInAName ? pattern + "/**" : pattern));
      if (endsInAName || pattern.endsWith("**")) {
        folders.add(Glob.of(pattern));
        folders.add(contents.get(contents.size() - 1));
      }
    }
  }

  /** Return the config's globs and, if it has any, phax.json, where an agent could remove them. */
  public static ProtectedPaths of(Config config) {
    List<String> globs = new ArrayList<>(config.protectedPaths());
    // A glob cannot hold a brace or a backslash, though the name of phax.json's folder can.
    String projectFile = config.projectFile().replaceAll("[{}\\\\*]", "?");
    if (!globs.isEmpty() && !globs.contains(projectFile)) {
      globs.add(projectFile);
    }
    return new ProtectedPaths(List.copyOf(globs));
  }

  public List<String> globs() {
    return written;
  }

  public boolean isEmpty() {
    return written.isEmpty();
  }

  /** Return the first glob that protects a path, as the config writes it. */
  public Optional<String> globFor(String path) {
    String folded = fold(path);
    for (int i = 0; i < files.size(); i++) {
      if (files.get(i).matches(folded) || contents.get(i).matches(folded)) {
        return Optional.of(written.get(i));
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean covers(String path) {
    return globFor(path).isPresent();
  }

  @Override
  public boolean mayCoverUnder(String folder) {
    String folded = fold(folder);
    return folders.stream().anyMatch(glob -> glob.matches(folded));
  }

  // One code point at a time: String.toLowerCase can change a name's length, which ? would notice.
  private static String fold(String text) {
    StringBuilder folded = new StringBuilder(text.length());
    text.codePoints()
        .map(c -> Character.toLowerCase(Character.toUpperCase(c)))
        .forEach(folded::appendCodePoint);
    return folded.toString();
  }
}
