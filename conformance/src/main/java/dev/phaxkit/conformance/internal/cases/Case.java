package dev.phaxkit.conformance.internal.cases;

import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One test. Building it starts no process.
 *
 * @param id a static path, such as {@code architecture/stamp/newer}
 * @param rule the id of the rule that it tests
 * @param body throws only if the case could not be tested
 * @param need tells its suite what to observe for it, if it is going to run
 */
public record Case(String id, String rule, Lane lane, Supplier<Verdict> body, Runnable need) {
  public Case(String id, String rule, Lane lane, Supplier<Verdict> body) {
    this(id, rule, lane, body, () -> {});
  }

  public Case needing(Runnable other) {
    return new Case(id, rule, lane, body, other);
  }

  /** Return the same case, with a change applied to its verdict. */
  public Case map(UnaryOperator<Verdict> change) {
    return new Case(id, rule, lane, () -> change.apply(body.get()), need);
  }

  /** Return the same case with the release in its id, for a run that judges as several releases. */
  public Case at(Release release) {
    return new Case(id + "@" + release, rule, lane, body, need);
  }

  /** Tell whether a glob selects it, with or without its release. */
  public boolean matches(Glob glob) {
    return glob.matches(id) || (id.contains("@") && glob.matches(id.replaceFirst("@[0-9.]+$", "")));
  }
}
