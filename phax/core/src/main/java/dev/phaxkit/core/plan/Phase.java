package dev.phaxkit.core.plan;

import dev.phaxkit.core.config.Effort;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One phase of a plan. Its paths are normalised, and no list repeats one.
 *
 * @param text its Markdown, from its heading to the next
 * @param interactive whether a person does the phase. Its model may then be empty.
 * @param acceptance present if this phase writes acceptance tests
 * @param optional in a phase that passes acceptance tests, these include the tests' files
 * @param commitBody empty if the plan gives none
 */
public record Phase(
    String id,
    String title,
    String model,
    Effort effort,
    Optional<String> assignmentReason,
    boolean interactive,
    Optional<AcceptancePair> acceptance,
    List<String> creates,
    List<String> edits,
    List<String> optional,
    String commitSubject,
    String commitBody,
    String text) {

  /** Return the files to create, then those to edit. */
  public List<String> files() {
    return Stream.concat(creates.stream(), edits.stream()).distinct().toList();
  }

  /** Return {@link #files}, then the optional ones. */
  public List<String> filesWithOptional() {
    return Stream.concat(files().stream(), optional.stream()).distinct().toList();
  }

  public String commitMessage() {
    return commitBody.isEmpty() ? commitSubject : commitSubject + "\n\n" + commitBody;
  }

  /** Return this phase with more files that it may edit. */
  Phase mayAlsoEdit(List<String> more) {
    Set<String> all = new LinkedHashSet<>(more);
    files().forEach(all::remove);
    List<String> merged = Stream.concat(optional.stream(), all.stream()).distinct().toList();
    return new Phase(
        id,
        title,
        model,
        effort,
        assignmentReason,
        interactive,
        acceptance,
        creates,
        edits,
        merged,
        commitSubject,
        commitBody,
        text);
  }
}
