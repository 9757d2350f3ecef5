package dev.phaxkit.layers.language;

import java.util.List;

/** A production source file, with its uses resolved. */
public interface SourceFile {
  String path();

  /** Tell whether any of it was read. */
  boolean isRead();

  /** Tell whether rules should cover it. Build logic, for example, is no part of the product. */
  default boolean needsPart() {
    return true;
  }

  /** Return its uses of the repository's files, one for each name. */
  List<Link> links();

  /** Return its uses of a library or a package, or of anything below that. */
  List<Link> importsUnder(String prefix);

  /** Return the reasons why it may use more than {@link #links} shows. */
  List<Gap> gaps();
}
