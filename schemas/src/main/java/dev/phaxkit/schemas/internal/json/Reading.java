package dev.phaxkit.schemas.internal.json;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A document once read: its value, or the problems that refuse it. */
public final class Reading<T> {
  private final @Nullable T value;
  private final List<Problem> problems;
  private final List<Problem> ignoredKeys;

  private Reading(@Nullable T value, List<Problem> problems, List<Problem> ignoredKeys) {
    this.value = value;
    this.problems = List.copyOf(problems);
    this.ignoredKeys = List.copyOf(ignoredKeys);
  }

  /** Run a reader over a parsed document, gathering its problems instead of stopping at one. */
  public static <T> Reading<T> of(Object json, UnknownKeys unknownKeys, Function<Node, T> reader) {
    Remarks remarks = new Remarks(unknownKeys);
    T value = reader.apply(new Node(json, null, "", remarks));
    return new Reading<>(
        remarks.problems.isEmpty() ? value : null, remarks.problems, remarks.ignoredKeys);
  }

  public static <T> Reading<T> refused(Problem problem) {
    return new Reading<>(null, List.of(problem), List.of());
  }

  /** Return the value, which is present exactly when there is no problem. */
  public Optional<T> value() {
    return Optional.ofNullable(value);
  }

  public List<Problem> problems() {
    return problems;
  }

  public List<Problem> ignoredKeys() {
    return ignoredKeys;
  }
}
