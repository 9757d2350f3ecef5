package dev.phaxkit.conformance.internal.provider.rehearsal;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.phaxkit.core.tree.TreePaths;
import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.core.tree.WatchedPaths;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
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

  public static UncommittedChanges in(Workspace checkout) {
    TreeScan scan;
    try {
      scan = TreeScan.ofCheckout(checkout.root(), WatchedPaths.NONE);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    List<String> paths = List.copyOf(scan.changes.keySet());
    // A file that the user has untracked and ignored is still on disk, and must not be copied.
    Predicate<String> isWritten =
        path ->
            scan.exists(path)
                && !Files.isDirectory(scan.root.resolve(path), NOFOLLOW_LINKS)
                && !scan.ignored.contains(path)
                && TreePaths.foldersAbove(path).stream()
                    .noneMatch(up -> scan.ignored.contains(up + "/"));
    List<String> written = paths.stream().filter(isWritten).toList();
    return new UncommittedChanges(
        paths.stream().filter(isWritten.or(scan::isRepository).negate()).toList(),
        written,
        written.stream().filter(path -> scan.changes.get(path) == TreeScan.Kind.ADDED).toList(),
        paths.stream().filter(scan::isRepository).toList());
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
