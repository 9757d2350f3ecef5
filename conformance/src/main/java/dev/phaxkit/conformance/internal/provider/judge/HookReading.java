package dev.phaxkit.conformance.internal.provider.judge;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.Optional;

/** What the judge must know about a hook beyond its entry in the catalogue. */
public interface HookReading {
  HookSpec spec();

  /** Choose among a hook's answer formats. The request is JSON null if there is none. */
  default Format<?> answerFormat(Format<?> usual, Object request, Object answer) {
    return usual;
  }

  /** Judge a valid answer that came with a non-zero exit, for a hook whose stdout is still read. */
  default Verdict judgeFailingExit(Object answer, int exitCode) {
    return Verdict.passed();
  }

  /** Return the reason, if a valid answer says only that the provider could not do its job. */
  default Optional<String> refusalIn(Object answer) {
    return Optional.empty();
  }
}
