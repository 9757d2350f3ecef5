package dev.phaxkit.conformance.internal.host.golden;

/** One way in which a step's result differs from its goldens. */
public record Mismatch(String problem, String diff) {
  public Mismatch(String problem) {
    this(problem, "");
  }
}
