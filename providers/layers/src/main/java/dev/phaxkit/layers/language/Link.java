package dev.phaxkit.layers.language;

import java.util.List;

/**
 * A source file's use of something.
 *
 * @param name what is used: a type, a module, a package or a file, however the source spells it
 * @param written how the source spells it, which for a wildcard import is that import
 * @param targets the files that hold it. A file that is generated later need not exist
 */
public record Link(int line, String name, String written, Kind kind, List<String> targets) {
  /** What the targets mean. */
  public enum Kind {
    /** Every target is used. */
    ALL,
    /** The targets are copies or overloads, and one of them is used. */
    ONE_OF,
    /** One of the targets may be used, which shows a dependency only if one part has them all. */
    IF_ONE_PART,
    /** No source declares the name. The build may generate it beside the targets. */
    UNDECLARED
  }

  public static Link to(int line, String name, String written, String target) {
    return new Link(line, name, written, Kind.ALL, List.of(target));
  }
}
