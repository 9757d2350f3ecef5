package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.function.Function;

/** One check, which becomes a case for each provider that it applies to. */
public record Check(String name, ProviderRule rule, Lane lane, Function<Session, Verdict> body) {
  public static Check of(String name, ProviderRule rule, Function<Session, Verdict> body) {
    return new Check(name, rule, Lane.POOLED, body);
  }

  /** Make a check that is named after its rule. */
  public static Check of(ProviderRule rule, Function<Session, Verdict> body) {
    return of(Json.word(rule), rule, body);
  }

  public Check alone() {
    return new Check(name, rule, Lane.SERIAL, body);
  }

  public Case on(Session session) {
    Subject subject = session.subject();
    return new Case(
        subject.name() + "/" + name,
        rule.id(),
        subject.protocol().isGateStep() ? Lane.SERIAL : lane,
        () -> run(session));
  }

  private Verdict run(Session session) {
    try {
      return body.apply(session);
    } catch (Halt halt) {
      return halt.verdict();
    }
  }
}
