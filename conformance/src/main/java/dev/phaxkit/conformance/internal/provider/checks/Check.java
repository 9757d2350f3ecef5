package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.function.Function;

/** One check, which becomes a case for each provider that it applies to. */
public record Check(String name, ProviderRule rule, Function<Session, Verdict> body) {
  public static Check of(String name, ProviderRule rule, Function<Session, Verdict> body) {
    return new Check(name, rule, body);
  }

  /** Make a check that is named after its rule. */
  public static Check of(ProviderRule rule, Function<Session, Verdict> body) {
    return of(Json.word(rule), rule, body);
  }

  public Check named(String other) {
    return of(other, rule, body);
  }

  /** Return it for a check that may save files, so that they are not blamed on the next call. */
  public Check savingFiles() {
    return of(
        name,
        rule,
        session -> {
          try {
            return body.apply(session);
          } finally {
            session.repository().forgetSnapshot();
          }
        });
  }

  /**
   * Return it for one session, whose checks of every answer will make its calls even if its own
   * case is not selected. That lets one of their findings be replayed alone.
   */
  public Check readByOthers(Session session) {
    Lazy<Verdict> verdict = new Lazy<>(() -> run(session));
    session.readAlso(
        () -> {
          try {
            verdict.get();
          } catch (CannotTestException reportedByItsOwnCase) {
            // The other checks can still judge the answers that they have.
          }
        });
    return of(name, rule, same -> verdict.get());
  }

  /**
   * Make its case. Cases run one at a time and in order, so that a verdict cannot depend on the
   * kit's own load, and a changed file can be traced to one call.
   */
  public Case on(Session session) {
    return new Case(
        session.subject().name() + "/" + name, rule.id(), Lane.SERIAL, () -> run(session));
  }

  private Verdict run(Session session) {
    try {
      return body.apply(session);
    } catch (Halt halt) {
      return halt.verdict();
    }
  }
}
