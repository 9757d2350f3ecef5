package dev.phaxkit.layers.language;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What one language finds in one tree. Every path starts at the tree's root. */
public interface LanguageSurvey {
  /** Return the name of its project at the root. */
  Optional<String> name();

  /** Return the parts that it finds itself, such as the projects of a workspace. */
  List<FoundPart> parts();

  /** Return the sources and tests that are cut into top folders, unless a part holds them. */
  List<String> filesToCut();

  /** Return the folders that are too wide to be one top folder, such as {@code src}. */
  Set<String> containers();

  /** Return the first sentence of a folder's doc comment. */
  Optional<String> summary(String folder);

  /** Tell whether a source that was read is production code by its own place and name. */
  boolean isProduction(String source);

  /** Return each source file that is neither production code nor a test, with the reason. */
  Map<String, String> skipped();

  /** Return the manifests that could not be read, so that imports may resolve wrongly. */
  List<Gap> brokenManifests();

  /** Read the production sources, and resolve what each one uses. */
  List<SourceFile> read();

  /**
   * Write a new file beside one source that uses a new file beside another, if that can be done.
   */
  Optional<Example> exampleOfUse(SourceFile user, SourceFile used);

  /** Write a new file beside a source, which imports a standard library. */
  Example exampleOfImport(SourceFile user);
}
