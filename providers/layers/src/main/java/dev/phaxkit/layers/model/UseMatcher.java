package dev.phaxkit.layers.model;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.layers.tree.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Pair today's uses with the base commit's, across moved lines and renamed files.
 *
 * <p>git cannot say what was renamed, since an agent leaves the new file untracked. So a file that
 * is gone may pair with one that is new, if they have most of their words in common. Likewise a
 * type that is gone may pair with a new one in the same part. Each old use excuses one use at most.
 */
final class UseMatcher {
  private static final String RENAMED = "";
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}_]++");

  private final Tree baseTree;
  private final Dependencies then;
  private final Tree tree;
  private final Dependencies now;
  private final Map<String, Set<String>> words = new HashMap<>();

  UseMatcher(Tree baseTree, Dependencies then, Tree tree, Dependencies now) {
    this.baseTree = baseTree;
    this.then = then;
    this.tree = tree;
    this.now = now;
  }

  /** Return those of the current uses that pair with an old one. */
  Set<Use> match(List<Use> old, List<Use> current) {
    Map<List<String>, List<Use>> oldByKey = old.stream().collect(groupingBy(this::key));
    Set<Use> matched = new HashSet<>();
    current.stream()
        .collect(groupingBy(this::key))
        .forEach(
            (key, uses) -> {
              List<Use> before = oldByKey.getOrDefault(key, List.of());
              if (!before.isEmpty()) {
                boolean inNewFiles = !baseTree.files().contains(uses.get(0).file());
                (inNewFiles ? mostAlikeFirst(uses, before) : uses.stream())
                    .limit(before.size())
                    .forEach(matched::add);
              }
            });
    return matched;
  }

  private List<String> key(Use use) {
    boolean fileStays = baseTree.files().contains(use.file()) && tree.files().contains(use.file());
    boolean nameStays = then.declares(use.name()) == now.declares(use.name());
    return List.of(
        use.from(), use.to(), fileStays ? use.file() : RENAMED, nameStays ? use.name() : RENAMED);
  }

  private Stream<Use> mostAlikeFirst(List<Use> uses, List<Use> before) {
    Set<String> oldWords = new HashSet<>();
    Set<String> oldNames = new HashSet<>();
    int shortest = Integer.MAX_VALUE;
    for (Use use : before) {
      oldWords.addAll(words(baseTree, use.file()));
      oldNames.add(Tree.name(use.file()));
      shortest = Math.min(shortest, words(baseTree, use.file()).size());
    }
    Map<Use, Double> likeness = new LinkedHashMap<>();
    for (Use use : uses) {
      Set<String> own = words(tree, use.file());
      long shared = own.stream().filter(oldWords::contains).count();
      boolean keepsName = oldNames.contains(Tree.name(use.file()));
      if (keepsName || 2 * shared >= Math.min(own.size(), shortest)) {
        likeness.put(use, (keepsName ? 1 : 0) + (double) shared / own.size());
      }
    }
    return likeness.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey);
  }

  // A file that is asked about lies in only one of the two trees, so its path is key enough.
  private Set<String> words(Tree holder, String file) {
    return words.computeIfAbsent(
        file, unused -> NOT_A_WORD.splitAsStream(holder.textOrEmpty(file)).collect(toSet()));
  }
}
