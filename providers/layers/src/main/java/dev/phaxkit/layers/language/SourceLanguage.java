package dev.phaxkit.layers.language;

import dev.phaxkit.layers.tree.Tree;
import java.util.Map;
import java.util.Optional;

/**
 * A family of source files that can use each other, such as TypeScript and JavaScript. Rules,
 * cycles and hooks know a language only through this interface.
 *
 * <p>An instance serves one call of phax-layers. It may keep what it has read from the disk, since
 * a base commit has most of the same files.
 */
public interface SourceLanguage {
  /** Return its name in the rules file. */
  String id();

  /** Map the extension of each kind of source file to what people call that kind. */
  Map<String, String> extensions();

  /** Tell whether a file describes projects or says how imports resolve. */
  boolean isManifest(String file);

  /** Find its projects and sources in a tree, without reading the sources. */
  Optional<LanguageSurvey> survey(Tree tree);

  /** Shorten the {@linkplain Link#name name of a link} for a line that has named its part. */
  String shortName(String name);

  default boolean isSource(String file) {
    return extensions().containsKey(Tree.extension(file));
  }
}
