package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition.Asking;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A named kind of request, which is filled in from the repository when its case runs. */
public record Sample(
    String name, Paths paths, Function<CheckedRepository, List<PlanPosition>> positions) {
  /** What kind of paths a sample asks about. */
  public enum Paths {
    /** Those of the repository or of its plan. */
    REAL,
    /** None, or mostly ones that the kit made up. */
    OTHER,
    /** Made-up paths outside ASCII, which are sent under {@code LC_ALL=C}. */
    NON_ASCII
  }

  private static final int MANY = 5000;

  public static final Sample REAL = of("real-paths", Paths.REAL, CheckedRepository::someFiles);

  public static final Sample DIRECTORIES =
      of("directories", Paths.REAL, CheckedRepository::someDirectories);

  public static final Sample MISSING = of("missing-paths", Paths.OTHER, Sample::missing);

  public static final Sample MANY_PATHS = of("many-paths", Paths.OTHER, Sample::many);

  public static final Sample NON_ASCII =
      of(
          "non-ascii",
          Paths.NON_ASCII,
          repository -> List.of("docs/café/größe.md", "src/請求書/合計.ts", "src/🧾.txt"));

  public static final Sample NO_FILES = empty("no-files");

  /** The first and the last phase of the plan. */
  public static final Sample PLANNED = planned(2);

  public static Sample empty(String name) {
    return of(name, Paths.OTHER, repository -> List.of());
  }

  /** Ask about some phases of the plan, evenly spaced from the first to the last. */
  public static Sample planned(int mostPhases) {
    return new Sample(
        "planned",
        Paths.REAL,
        repository ->
            evenlySpaced(PlanPosition.through(repository.plan(), Asking.PHASE), mostPhases));
  }

  /** Return the samples of a hook that is sent a whole plan. */
  public static List<Sample> ofPlans(Sample planned) {
    return List.of(planned, NO_FILES, MISSING, NON_ASCII, MANY_PATHS);
  }

  /** Pick two items or more, among them the first and the last. */
  public static <T> List<T> evenlySpaced(List<T> items, int most) {
    return items.size() <= most
        ? items
        : IntStream.range(0, most)
            .mapToObj(i -> items.get((int) ((long) i * (items.size() - 1) / (most - 1))))
            .toList();
  }

  private static Sample of(
      String name, Paths paths, Function<CheckedRepository, List<String>> files) {
    return new Sample(name, paths, repository -> List.of(PlanPosition.of(files.apply(repository))));
  }

  private static List<String> missing(CheckedRepository repository) {
    String real = repository.someFiles().get(repository.someFiles().size() / 2);
    return List.of(
        real.substring(0, real.lastIndexOf('/') + 1) + "NotYetWritten.txt",
        "not-yet/written/at-all.txt");
  }

  private static List<String> many(CheckedRepository repository) {
    return Stream.concat(
            repository.spread(MANY).stream(),
            IntStream.range(0, MANY)
                .mapToObj(i -> "not-yet/written/folder-" + i / 100 + "/file-" + i + ".txt"))
        .distinct()
        .limit(MANY)
        .toList();
  }
}
