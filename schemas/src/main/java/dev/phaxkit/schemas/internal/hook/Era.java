package dev.phaxkit.schemas.internal.hook;

import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.List;
import java.util.Optional;

/**
 * A range of upstream releases in which a hook kept the same formats.
 *
 * @param until the first release after the range, or nothing if the newest release is in it
 * @param exchanges the kinds of question that the hook is asked, the usual one first
 * @param spokenHere whether this project's phax uses these formats. It does for one era of a hook.
 * @param formerKey the config key in these releases, if it has been renamed since
 */
public record Era(
    Release from,
    Optional<Release> until,
    List<Exchange<?, ?>> exchanges,
    boolean spokenHere,
    Optional<String> formerKey) {
  /** Start an era at release {@code 0.minor.0}. */
  static Era since(int minor, Exchange<?, ?>... exchanges) {
    return new Era(
        new Release(0, minor, 0), Optional.empty(), List.of(exchanges), true, Optional.empty());
  }

  Era endingBefore(int minor) {
    return new Era(from, Optional.of(new Release(0, minor, 0)), exchanges, spokenHere, formerKey);
  }

  Era upstreamOnly() {
    return new Era(from, until, exchanges, false, formerKey);
  }

  Era underKey(String key) {
    return new Era(from, until, exchanges, spokenHere, Optional.of(key));
  }

  boolean isSpokenBy(Dialect dialect) {
    if (dialect instanceof Dialect.ThisPhax) {
      return spokenHere;
    }
    Release release = dialect.release();
    return !from.isAfter(release) && until.map(end -> end.isAfter(release)).orElse(true);
  }
}
