package dev.phaxkit.conformance.internal.cases;

import dev.phaxkit.conformance.internal.ReleaseSpan;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The cases of one run.
 *
 * @param notes what a reader of the results should know
 * @param partial whether cases were left out on request
 * @param jobs how many pooled cases run at once
 * @param matrix builds the report's overview from the results, and may start processes
 * @param evidence says, once the cases have run, what they had to judge: a line for each provider
 * @param observe does the I/O that the cases have said they need, before they run
 */
public record Suite(
    String title,
    List<Case> cases,
    List<String> notes,
    boolean partial,
    int jobs,
    Function<List<Result>, Table> matrix,
    Supplier<List<String>> evidence,
    Runnable observe,
    Provenance provenance) {
  public Suite(
      String title,
      List<Case> cases,
      List<String> notes,
      boolean partial,
      int jobs,
      Function<List<Result>, Table> matrix,
      Supplier<List<String>> evidence,
      Runnable observe) {
    this(title, cases, notes, partial, jobs, matrix, evidence, observe, Provenance.UNKNOWN);
  }

  /** Make a suite that has no evidence to sum up, and nothing to observe first. */
  public Suite(
      String title,
      List<Case> cases,
      List<String> notes,
      boolean partial,
      int jobs,
      Function<List<Result>, Table> matrix) {
    this(title, cases, notes, partial, jobs, matrix, List::of, () -> {});
  }

  /** Return two for each processor, since a case spends part of its time waiting. */
  public static int defaultJobs() {
    return Math.min(16, 2 * Runtime.getRuntime().availableProcessors());
  }

  public Suite withCases(List<Case> others) {
    return new Suite(title, others, notes, partial, jobs, matrix, evidence, observe, provenance);
  }

  /** Return it with the tree and the releases that its reports are to name. */
  public Suite madeOn(Path directory, List<ReleaseSpan> releases) {
    return new Suite(
        title,
        cases,
        notes,
        partial,
        jobs,
        matrix,
        evidence,
        observe,
        new Provenance(directory, releases));
  }

  /** Return it marked as partial, with a note that says why. */
  Suite partialBecause(String note) {
    List<String> all = Stream.concat(notes.stream(), Stream.of(note)).toList();
    return new Suite(title, cases, all, true, jobs, matrix, evidence, observe, provenance);
  }
}
