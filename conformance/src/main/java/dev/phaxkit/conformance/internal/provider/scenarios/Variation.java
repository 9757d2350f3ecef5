package dev.phaxkit.conformance.internal.provider.scenarios;

/** One way to vary a scenario's change. One call can have several. */
enum Variation {
  EARLIER_PHASE,
  UNPLANNED,
  /** The base has the new file, empty. */
  TRACKED,
  /** The base has one more file beside it, which the change deletes. */
  DELETED,
  COPY,
  /** A copy whose name has a space and a non-ASCII letter. */
  ODD_NAME,
  COMMITTED,
  /** The offending line is doubled, and moved down by one. */
  TWICE,
  EMPTIED,
  EMPTY_COPY,
  /** The file is left as the base has it. */
  NO_ORIGINAL,
  STAGED,
  /** It gains blank lines that no earlier call has seen, so that no cache can answer. */
  PADDED;

  /** Name the file that this variation puts beside a file. It keeps the name's ending. */
  String beside(String file) {
    String prefix =
        switch (this) {
          case ODD_NAME -> "0 ü ";
          case DELETED -> "0-deleted-";
          case EMPTY_COPY -> "0-empty-";
          case COPY -> "0-";
          default -> "0-other-";
        };
    return file.replaceFirst("[^/]*$", prefix + "$0");
  }
}
