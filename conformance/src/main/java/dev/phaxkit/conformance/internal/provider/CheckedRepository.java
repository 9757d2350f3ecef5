package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.phax.facade.Phax;
import dev.phaxkit.phax.facade.Phax.PhaseFiles;
import dev.phaxkit.phax.facade.PhaxCheckout;
import dev.phaxkit.phax.process.Outcome;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The author's working tree, as a source of real paths. Git is asked only once a case runs. */
public final class CheckedRepository {
  private static final int SOME = 12;
  private static final int MADE_UP_PHASES = 3;

  private final PhaxCheckout workspace;
  private final @Nullable List<PhaseFiles> plan;
  private final Lazy<NavigableSet<String>> files = new Lazy<>(this::listFiles);
  private final Lazy<String> head = new Lazy<>(this::readHead);

  public CheckedRepository(PhaxCheckout workspace, @Nullable Path planFile) {
    this.workspace = workspace;
    this.plan = planFile == null ? null : Phax.readPlan(planFile);
  }

  public PhaxCheckout workspace() {
    return workspace;
  }

  public Path root() {
    return workspace.root();
  }

  /** Return the files that git tracks, or would. */
  public NavigableSet<String> files() {
    return files.get();
  }

  public NavigableSet<String> listFiles() {
    return new TreeSet<>(
        workspace.gitEntries("ls-files", "-z", "--cached", "--others", "--exclude-standard"));
  }

  public boolean has(String path) {
    return files().contains(path) || isOnDisk(path);
  }

  // Not a Path, which a JVM under the C locale refuses to make from non-ASCII text.
  public boolean isOnDisk(String path) {
    return new File(root().toFile(), path).exists();
  }

  public String head() {
    return head.get();
  }

  /** Return at least one path, even in an empty repository. */
  public List<String> someFiles() {
    return files().isEmpty() ? List.of("README.md") : spread(SOME);
  }

  List<String> someDirectories() {
    List<String> directories =
        someFiles().stream()
            .filter(file -> file.contains("/"))
            .flatMap(
                file ->
                    Stream.of(
                        file.substring(0, file.indexOf('/')),
                        file.substring(0, file.lastIndexOf('/'))))
            .distinct()
            .toList();
    return directories.isEmpty() ? List.of("src") : directories;
  }

  /**
   * Return files from all over the tree. A nested repository, which git lists with a slash, has
   * none.
   */
  public List<String> spread(int most) {
    List<String> all = files().stream().map(file -> file.replaceFirst("/$", "")).toList();
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
        .toList();
  }

  /** Return each phase's files, from the given plan or else from one made of real files. */
  public List<List<String>> plan() {
    if (plan != null) {
      return plan.stream().map(PhaseFiles::required).toList();
    }
    List<String> some = someFiles();
    return IntStream.range(0, MADE_UP_PHASES)
        .mapToObj(i -> some.subList(ceil(i * some.size()), ceil((i + 1) * some.size())))
        .toList();
  }

  List<List<String>> planWithOptionalFiles() {
    return plan == null ? plan() : plan.stream().map(PhaseFiles::withOptional).toList();
  }

  private static int ceil(int share) {
    return (share + MADE_UP_PHASES - 1) / MADE_UP_PHASES;
  }

  private String readHead() {
    Outcome sha = workspace.attemptGit("rev-parse", "--verify", "--quiet", "HEAD");
    return sha.succeeded() ? sha.stdoutText().strip() : "0".repeat(40);
  }
}
