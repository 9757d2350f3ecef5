package dev.phaxkit.conformance.internal.provider.judge;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;

/** The fix for each way in which stdout is not one JSON value. */
final class JsonFaults {
  private JsonFaults() {}

  static Verdict verdict(HookSpec spec, InvalidJsonException fault, Outcome outcome) {
    String message = Failures.ofJson(spec.noun(), fault);
    if (outcome.ending() instanceof Ending.Exited exited && exited.code() != 0) {
      message += "\nIt exited with code " + exited.code() + ".";
    }
    if (!outcome.foldedStderr().isEmpty()) {
      message += "\nstderr: " + outcome.foldedStderr();
    }
    return ProviderRule.ONE_JSON_VALUE.broken(message).withFix(fix(spec, fault.fault()));
  }

  private static String fix(HookSpec spec, InvalidJsonException.Fault fault) {
    return switch (fault) {
      case EMPTY ->
          spec.nonZeroExit() == HookSpec.NonZeroExit.STILL_REPORTS
              ? "Correct any error above, and print the document every time, with an empty list when the step passes."
              : "Print the answer on stdout, or decline with a non-zero exit and a reason on stderr.";
      case BOM ->
          "Write UTF-8 with no byte order mark. In a saved answer, the editor may have added it.";
      case INVALID_UTF8 -> "Write stdout as UTF-8, whatever the locale.";
      case TEXT_BEFORE, TEXT_AFTER ->
          "Send logs and banners to stderr. A wrapper such as npm run needs --silent.";
      case TWO_VALUES -> "Print the answer once, as one value.";
      case CUT_OFF ->
          "Flush stdout before exiting. In Node, set process.exitCode instead of calling process.exit.";
      case REPEATED_KEY -> "Write each key once.";
      case TOO_DEEP -> "Print the fields of the format and no others.";
      case TOO_LARGE -> ProviderRule.ANSWER_SIZE.fix();
      case SYNTAX -> ProviderRule.ONE_JSON_VALUE.fix();
    };
  }
}
