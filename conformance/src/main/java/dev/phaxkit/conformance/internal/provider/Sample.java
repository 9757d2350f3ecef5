package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.internal.provider.PlanPosition.Asking;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A named kind of request, which is filled in from the repository when its case runs. */
public record Sample(
    String name, boolean cLocale, Function<CheckedRepository, List<PlanPosition>> scenarios) {
  private static final int MANY = 5000;

  public static final Sample REAL = paths("real-paths", CheckedRepository::someFiles);
  public static final Sample DIRECTORIES = paths("directories", CheckedRepository::someDirectories);
  public static final Sample MISSING = paths("missing-paths", Sample::missing);
  public static final Sample MANY_PATHS = paths("many-paths", Sample::many);
  public static final Sample NON_ASCII =
      new Sample(
          "non-ascii",
          true,
          repository ->
              List.of(
                  PlanPosition.of(List.of("docs/café/größe.md", "src/請求書/合計.ts", "src/🧾.txt"))));
  public static final Sample PLANNED =
      new Sample(
          "planned", false, repository -> PlanPosition.through(repository.plan(), Asking.PHASE));
  public static final Sample PLANNED_AND_OPTIONAL =
      new Sample(
          "planned",
          false,
          repository -> PlanPosition.through(repository.planWithOptionalFiles(), Asking.PHASE));

  /** For the hooks that are sent a whole plan. */
  public static final List<Sample> OF_PLANS =
      List.of(PLANNED, empty("no-files"), MISSING, NON_ASCII, MANY_PATHS);

  public static Sample empty(String name) {
    return paths(name, repository -> List.of());
  }

  private static Sample paths(String name, Function<CheckedRepository, List<String>> files) {
    return new Sample(name, false, repository -> List.of(PlanPosition.of(files.apply(repository))));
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
