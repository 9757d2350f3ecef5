package dev.phaxkit.conformance.internal.rules;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.cases.Status;
import java.util.List;

/**
 * A rule, with what tests it.
 *
 * @param breach whether breaking it fails or warns
 * @param exclusion why no case tests it, or empty
 * @param broken what each of its broken providers or hosts does wrong
 */
public record Rule(
    String id,
    Level level,
    Status breach,
    String statement,
    String fix,
    String exclusion,
    List<String> cases,
    List<String> broken) {
  public boolean isForProviders() {
    return id.startsWith("provider/") || id.startsWith("scenario/") || id.startsWith("canary/");
  }
}
