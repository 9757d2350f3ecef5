package dev.phaxkit.conformance.internal.provider.generated;

import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shrinks a plan that makes a provider fail, by repeatedly taking the first smaller one that still
 * does.
 */
final class Shrinker {
  private static final int MOST_TRIALS = 400;

  private final Predicate<PlanPosition> fails;
  private int trials;

  private Shrinker(Predicate<PlanPosition> fails) {
    this.fails = fails;
  }

  static PlanPosition shrink(PlanPosition failing, Predicate<PlanPosition> fails) {
    Shrinker shrinker = new Shrinker(fails);
    PlanPosition smallest = failing;
    for (Optional<PlanPosition> next = shrinker.step(failing);
        next.isPresent();
        next = shrinker.step(smallest)) {
      smallest = next.get();
    }
    return smallest;
  }

  private Optional<PlanPosition> step(PlanPosition from) {
    List<Supplier<Stream<PlanPosition>>> ways =
        List.of(
            () -> simplerAsking(from),
            () -> fewerPhases(from),
            () -> eachPhase(from, Shrinker::withoutSome),
            () -> eachPhase(from, Shrinker::simplerPaths));
    return ways.stream()
        .flatMap(Supplier::get)
        .takeWhile(smaller -> trials++ < MOST_TRIALS)
        .filter(fails)
        .findFirst();
  }

  private static Stream<PlanPosition> simplerAsking(PlanPosition from) {
    return from.asking() == PlanPosition.Asking.PATHS
        ? Stream.empty()
        : Stream.of(new PlanPosition(from.phases(), from.current(), PlanPosition.Asking.PATHS));
  }

  private static Stream<PlanPosition> fewerPhases(PlanPosition from) {
    return withoutSome(IntStream.range(0, from.phases().size()).boxed().toList())
        .filter(kept -> !kept.isEmpty())
        .map(
            kept ->
                new PlanPosition(
                    kept.stream().map(from.phases()::get).toList(),
                    Math.max(0, kept.indexOf(from.current())),
                    from.asking()));
  }

  private static Stream<PlanPosition> eachPhase(
      PlanPosition from, Function<List<String>, Stream<List<String>>> smaller) {
    return replacingEach(from.phases(), smaller)
        .map(phases -> new PlanPosition(phases, from.current(), from.asking()));
  }

  private static Stream<List<String>> simplerPaths(List<String> files) {
    return replacingEach(files, Shrinker::simplerPath)
        .filter(paths -> Set.copyOf(paths).size() == paths.size());
  }

  private static Stream<String> simplerPath(String path) {
    List<String> letters = path.codePoints().mapToObj(Character::toString).toList();
    return Stream.concat(
            withoutSome(letters),
            replacingEach(letters, letter -> letter.equals("a") ? Stream.empty() : Stream.of("a")))
        .map(kept -> String.join("", kept))
        .filter(Generator::isValid);
  }

  /** Drop the whole list, then each half, each quarter, and so on down to each item. */
  private static <T> Stream<List<T>> withoutSome(List<T> items) {
    int size = items.size();
    return Stream.iterate(size, run -> run > 0, run -> run / 2)
        .flatMap(
            run ->
                Stream.iterate(0, at -> at < size, at -> at + run)
                    .map(at -> splice(items, at, Math.min(size, at + run), List.of())));
  }

  private static <T> Stream<List<T>> replacingEach(List<T> items, Function<T, Stream<T>> smaller) {
    return IntStream.range(0, items.size())
        .boxed()
        .flatMap(
            i -> smaller.apply(items.get(i)).map(item -> splice(items, i, i + 1, List.of(item))));
  }

  private static <T> List<T> splice(List<T> items, int from, int to, List<T> inserted) {
    return Stream.of(items.subList(0, from), inserted, items.subList(to, items.size()))
        .flatMap(List::stream)
        .toList();
  }
}
