package dev.phaxkit.phax.lint;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.core.render.ResolvedBound;
import dev.phaxkit.schemas.Glob;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Find the first bound that covers some files, without trying every glob on every file.
 *
 * <p>A path can match a glob only if it holds every segment of the glob that has no wildcard. So
 * each glob is indexed by its rarest such segment, and a path is tried only on the globs that its
 * own segments lead to.
 */
final class BoundIndex {
  // The key for globs with a wildcard in every segment. No path has an empty segment.
  private static final String ANY = "";

  private final Map<String, List<Entry>> bySegment = new HashMap<>();

  record Match(ResolvedBound bound, String file) {}

  private record Entry(ResolvedBound bound, Glob glob) {}

  BoundIndex(List<ResolvedBound> bounds) {
    Map<String, Long> shared =
        bounds.stream()
            .flatMap(bound -> bound.globs().stream())
            .flatMap(BoundIndex::literals)
            .collect(groupingBy(Function.identity(), counting()));
    for (ResolvedBound bound : bounds) {
      for (String glob : bound.globs()) {
        String key =
            literals(glob)
                .min(Comparator.comparing(name -> shared.getOrDefault(name, 0L)))
                .orElse(ANY);
        bySegment
            .computeIfAbsent(key, unused -> new ArrayList<>())
            .add(new Entry(bound, Glob.of(glob)));
      }
    }
  }

  Optional<Match> governing(List<String> files) {
    Match first = null;
    for (String file : files) {
      for (String segment : new LinkedHashSet<>(List.of((ANY + "/" + file).split("/", -1)))) {
        for (Entry entry : bySegment.getOrDefault(segment, List.of())) {
          if (first != null && entry.bound().index() >= first.bound().index()) {
            break;
          }
          if (entry.glob().matches(file)) {
            first = new Match(entry.bound(), file);
          }
        }
      }
    }
    return Optional.ofNullable(first);
  }

  private static Stream<String> literals(String glob) {
    return Stream.of(glob.split("/", -1))
        .filter(name -> !name.contains("*") && !name.contains("?"));
  }
}
