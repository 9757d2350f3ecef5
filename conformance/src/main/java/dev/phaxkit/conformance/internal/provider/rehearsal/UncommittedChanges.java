package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.tree.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * How a working tree's files differ from its last commit, staged or not.
 *
 * @param deleted the files that the commit has and the tree lacks
 * @param written the files that are new or modified
 * @param tracked those of the new files that git has been told to track
 * @param repositories the changed submodules and nested repositories, which are not looked into
 */
public record UncommittedChanges(
    List<String> deleted, List<String> written, List<String> tracked, List<String> repositories) {

  /** Ask git, which is told not to refresh the user's index. */
  public static UncommittedChanges in(Workspace checkout) {
    Set<String> deleted = new TreeSet<>();
    Set<String> written = new TreeSet<>();
    List<String> tracked = new ArrayList<>();
    List<String> repositories = new ArrayList<>();
    for (String entry :
        checkout
            .git()
            .entries(
                "--no-optional-locks",
                "status",
                "--porcelain",
                "-z",
                "--no-renames",
                "--untracked-files=all")) {
      String state = entry.substring(0, 2);
      String path = entry.substring(3);
      Path file = checkout.root().resolve(path);
      if (state.equals("D ") || state.charAt(1) == 'D' || !Files.exists(file, NOFOLLOW_LINKS)) {
        deleted.add(path);
      } else if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
        repositories.add(path);
      } else {
        written.add(path);
        if (state.contains("A")) {
          tracked.add(path);
        }
      }
    }
    deleted.removeAll(written);
    return new UncommittedChanges(
        List.copyOf(deleted), List.copyOf(written), tracked, repositories);
  }

  public UncommittedChanges only(Predicate<String> wanted) {
    UnaryOperator<List<String>> filter = paths -> paths.stream().filter(wanted).toList();
    return new UncommittedChanges(
        filter.apply(deleted),
        filter.apply(written),
        filter.apply(tracked),
        filter.apply(repositories));
  }

  public List<String> paths() {
    return Stream.concat(written.stream(), deleted.stream()).toList();
  }
}
