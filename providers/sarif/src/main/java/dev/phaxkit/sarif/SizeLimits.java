package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.LintLog;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.sdk.DeclineException;
import java.util.List;

/** The sizes past which phax-sarif refuses. */
final class SizeLimits {
  private static final long MAX_LOG_BYTES = 256 << 20;

  /** phax reads an answer of up to 64 MiB. The rest is room for escapes and a brief's rules. */
  private static final long MAX_FINDING_CHARACTERS = 52 << 20;

  private static final int KEYS_OF_A_FINDING = 110;

  private SizeLimits() {}

  static void checkLog(long bytes) {
    if (bytes > MAX_LOG_BYTES) {
      throw new DeclineException(
          "the linter's output is over the limit of 256 MiB", LintLog.LINT_LESS);
    }
  }

  static void checkAnswer(List<Finding> findings) {
    long size = 0;
    for (Finding finding : findings) {
      size += KEYS_OF_A_FINDING + finding.id().length() + finding.rule().length();
      size += finding.location().file().length() + finding.message().length();
      for (Finding.Related place : finding.related()) {
        size += KEYS_OF_A_FINDING + place.location().file().length() + place.why().length();
      }
    }
    if (size > MAX_FINDING_CHARACTERS) {
      throw new DeclineException(
          findings.size() + " findings do not fit in phax's limit of 64 MiB for an answer",
          "Add `--changed lines` or `--level error` to the phax-sarif command.");
    }
  }
}
