package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;

/** The list of one provider's checks, in the order in which they run and are reported. */
public final class CommonChecks {
  public static final Check RELEASE =
      Check.of(ProviderRule.RELEASE, session -> DocumentChecks.release(session.judge()));

  public static final Check RELEASE_IN_RANGE =
      Check.of(
          ProviderRule.RELEASE,
          session ->
              session
                  .judge()
                  .absence()
                  .map(why -> Verdict.skipped("Not tried: " + why + "."))
                  .orElse(Verdict.passed()));

  private CommonChecks() {}

  /**
   * List the checks.
   *
   * @param extra checks that make further calls, such as recorded cases. They come before the
   *     checks that read every call.
   */
  public static List<Check> of(Session session, List<Check> extra) {
    HookSpec spec = session.protocol().spec();
    boolean thorough = !session.survey().isQuick();
    Variations variations = new Variations(session);
    List<Check> checks = new ArrayList<>(CommandChecks.of(session.subject()));
    checks.addAll(RequestChecks.of(session, variations));
    checks.addAll(variations.checks());
    if (thorough && declinesByExitCode(spec)) {
      checks.add(RequestChecks.MALFORMED);
    }
    if (thorough && mustNotWrite(spec)) {
      checks.add(SideEffects.HOME);
      checks.addAll(SessionLimits.CHECKS);
    }
    if (thorough && session.judge().readsAsThisPhax()) {
      checks.addAll(session.protocol().checks());
    }
    checks.addAll(extra);
    session.evidence().checks().forEach(check -> checks.add(check.asCheck()));
    checks.addAll(List.of(SideEffects.TREE, SideEffects.PROCESSES));
    return checks;
  }

  /** Tell whether a check reads every answer of its provider, a scenario's too. */
  public static boolean readsEveryCall(Check check, Session session) {
    return List.of(SideEffects.TREE, SideEffects.PROCESSES).contains(check)
        || session.evidence().checks().stream()
            .anyMatch(each -> Json.word(each.rule()).equals(check.name()));
  }

  /** Return how many calls these checks make beyond those for the samples, sandbox calls aside. */
  static int callsOfOwn(HookSpec spec) {
    return Variations.calls(spec)
        + (declinesByExitCode(spec) ? 1 : 0)
        + (mustNotWrite(spec) ? 1 : 0);
  }

  private static boolean declinesByExitCode(HookSpec spec) {
    return spec.nonZeroExit() == HookSpec.NonZeroExit.DECLINES;
  }

  private static boolean mustNotWrite(HookSpec spec) {
    return spec.freedom() != HookSpec.Freedom.MAY_WRITE_CACHES;
  }
}
