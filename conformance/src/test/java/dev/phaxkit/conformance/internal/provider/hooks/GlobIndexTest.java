package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.Glob;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlobIndexTest {
  private static final List<String> GLOB_SEGMENTS =
      List.of("**", "*", "a", "b", "ab", "a*", "*b", "?", "*é*", "a?");
  private static final List<String> NAMES = List.of("a", "b", "ab", "ba", "aéb", "🧾");

  @Property(tries = 200, seed = "1")
  void itFindsWhatTryingEveryPathFinds(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> globs = Stream.generate(() -> path(random, GLOB_SEGMENTS)).limit(10).toList();
    List<String> paths = Stream.generate(() -> path(random, NAMES)).limit(8).toList();

    GlobIndex index = new GlobIndex(globs, paths);

    for (String glob : globs) {
      assertThat(index.firstMatch(glob))
          .as(glob)
          .isEqualTo(paths.stream().filter(Glob.of(glob)::matches).findFirst());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "src/m%s/**",
        "**/m%s/**/*.ts",
        "src/**/*-m%s-*.ts",
        "src/m%s/**/*.none",
        "**/gone%s/*.ts"
      })
  void allTheGlobsTogetherAreTriedOnEachFileOnceAtMost(String pattern) {
    List<String> globs = IntStream.range(0, 100).mapToObj(pattern::formatted).toList();
    List<String> files =
        IntStream.range(0, 5000)
            .mapToObj(i -> "src/m%1$s/file-m%1$s-%2$s.ts".formatted(i % 100, i))
            .toList();

    GlobIndex index = new GlobIndex(globs, files);

    assertThat(globs.stream().mapToInt(glob -> index.candidates(glob).size()).sum())
        .isLessThanOrEqualTo(files.size());
  }

  private static String path(Random random, List<String> segments) {
    return random
        .ints(1 + random.nextInt(3), 0, segments.size())
        .mapToObj(segments::get)
        .collect(joining("/"));
  }
}
