package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.schemas.Glob;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a path that each of many globs matches, without trying every glob on every path.
 *
 * <p>A path can match a glob only if it holds each of the glob's runs of literal text. One pass
 * over the paths lists those that hold each run, and a glob is then tried only on its shortest
 * list.
 */
final class GlobIndex {
  private static final Pattern WILDCARDS = Pattern.compile("[*?]+");

  /** A node of the trie of runs. */
  private static final class Run {
    final Map<Character, Run> next = new HashMap<>();
    @Nullable List<String> holders;
  }

  private final Run trie = new Run();

  GlobIndex(Collection<String> globs, Collection<String> paths) {
    globs.stream().flatMap(this::runsOf).forEach(run -> run.holders = new ArrayList<>());
    paths.forEach(this::add);
  }

  /** Return the first path that one of the index's globs matches. */
  Optional<String> firstMatch(String glob) {
    return candidates(glob).stream().filter(Glob.of(glob)::matches).findFirst();
  }

  List<String> candidates(String glob) {
    return runsOf(glob)
        .map(run -> requireNonNull(run.holders))
        .min(Comparator.comparing(List::size))
        .orElseThrow();
  }

  // With a slash at each end of both glob and path, the slashes beside a ** are in the path even
  // when
  // the ** matches no segment.
  private Stream<Run> runsOf(String glob) {
    return WILDCARDS.splitAsStream("/" + glob + "/").map(this::node);
  }

  private Run node(String text) {
    Run node = trie;
    for (int i = 0; i < text.length(); i++) {
      node = node.next.computeIfAbsent(text.charAt(i), letter -> new Run());
    }
    return node;
  }

  private void add(String path) {
    String text = "/" + path + "/";
    for (int start = 0; start < text.length(); start++) {
      Run node = trie.next.get(text.charAt(start));
      for (int i = start + 1; node != null; i++) {
        List<String> holders = node.holders;
        if (holders != null
            && (holders.isEmpty() || !holders.get(holders.size() - 1).equals(path))) {
          holders.add(path);
        }
        node = i < text.length() ? node.next.get(text.charAt(i)) : null;
      }
    }
  }
}
