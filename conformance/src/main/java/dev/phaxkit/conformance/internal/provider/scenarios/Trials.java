package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import java.util.List;
import java.util.function.Function;

/** Judge several providers in one case. */
final class Trials {
  private Trials() {}

  /** Return the first failure, else the first warning, else a pass if any provider earned one. */
  static Verdict worst(List<Trial> trials, Verdict otherwise, Function<Trial, Verdict> check) {
    Verdict worst = otherwise;
    for (Trial trial : trials) {
      // A faulty scenario or a failed setup ends the case, but one stopped provider does not.
      trial.stage();
      try {
        worst = Evidence.stronger(worst, check.apply(trial));
      } catch (Halt halt) {
        worst = Evidence.stronger(worst, halt.verdict());
      }
    }
    return worst;
  }
}
