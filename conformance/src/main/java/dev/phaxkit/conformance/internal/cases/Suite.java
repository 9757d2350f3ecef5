package dev.phaxkit.conformance.internal.cases;

import java.util.List;
import java.util.function.Function;

/**
 * The cases of one run.
 *
 * @param notes what a reader of the results should know
 * @param partial whether cases were left out on request
 * @param jobs how many pooled cases run at once
 * @param matrix builds the report's overview from the results, and may start processes
 */
public record Suite(
    String title,
    List<Case> cases,
    List<String> notes,
    boolean partial,
    int jobs,
    Function<List<Result>, Table> matrix) {
  /** Return two for each processor, since a case spends part of its time waiting. */
  public static int defaultJobs() {
    return Math.min(16, 2 * Runtime.getRuntime().availableProcessors());
  }
}
