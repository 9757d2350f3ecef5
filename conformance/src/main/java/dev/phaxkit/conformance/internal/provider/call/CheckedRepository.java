package dev.phaxkit.conformance.internal.provider.call;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.plan.AcceptancePair;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The author's working tree, as a source of real paths. Git is asked only once a case runs. */
public final class CheckedRepository {
  private static final String NO_COMMIT = "0".repeat(40);
  private static final int SOME = 12;
  private static final int MADE_UP_PHASES = 3;

  private final Workspace workspace;

  /** The checkout whose config counts. A worktree made from it lacks phax.local.json. */
  private final Workspace configured;

  private final @Nullable List<Phase> plan;
  private final Lazy<NavigableSet<String>> files = new Lazy<>(() -> new TreeSet<>(listFiles()));
  private final Lazy<String> head = new Lazy<>(this::readHead);
  private @Nullable Snapshot snapshot;

  public CheckedRepository(Workspace workspace, @Nullable Path planFile) {
    this(
        planFile == null ? null : PlanReader.load(planFile, planFile.toString()).phases(),
        workspace,
        workspace);
  }

  private CheckedRepository(@Nullable List<Phase> plan, Workspace workspace, Workspace configured) {
    this.configured = configured;
    this.workspace = workspace;
    this.plan = plan;
  }

  /** Return another working tree as it is now, with the same plan and config. */
  public CheckedRepository movedTo(Path root) {
    return new CheckedRepository(plan, Workspace.at(root, root), configured);
  }

  public Workspace workspace() {
    return workspace;
  }

  public Path root() {
    return workspace.root();
  }

  /** Return the files that git tracks, or would. */
  public NavigableSet<String> files() {
    return files.get();
  }

  List<String> listFiles() {
    return workspace.git().entries("ls-files", "-z", "--cached", "--others", "--exclude-standard");
  }

  public boolean has(String path) {
    return files().contains(path) || isOnDisk(path);
  }

  public boolean isOnDisk(String path) {
    try {
      return Files.exists(Path.of(root().toString(), path));
    } catch (InvalidPathException e) {
      // A build under the C locale cannot look at a non-ASCII path, so git's list has to do.
      return files().contains(path);
    }
  }

  /** Return some paths, with each directory replaced by the files under it. */
  public Set<String> filesIn(List<String> paths) {
    Set<String> found = new LinkedHashSet<>();
    for (String path : paths) {
      // '0' is the character after '/', so this range is everything under the path.
      Set<String> under = files().subSet(path + "/", path + "0");
      found.addAll(under.isEmpty() ? Set.of(path) : under);
    }
    return found;
  }

  public boolean declares(HookSpec hook) {
    return !ConfigFiles.load(configured).providers(hook).isEmpty();
  }

  public boolean hasCommit() {
    return !head().equals(NO_COMMIT);
  }

  /** Return the sha of HEAD or, before the first commit, one of zeros. */
  public String head() {
    return head.get();
  }

  /** Return at least one path, even in an empty repository. */
  public List<String> someFiles() {
    return files().isEmpty() ? List.of("README.md") : spread(SOME);
  }

  public List<String> someDirectories() {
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
   * Return files from all over the tree. A nested repository counts as one, less its final slash.
   */
  public List<String> spread(int most) {
    List<String> all = List.copyOf(files());
    int count = Math.min(most, all.size());
    return IntStream.range(0, count)
        .mapToObj(i -> all.get((int) ((long) i * all.size() / count)))
        .map(file -> file.replaceFirst("/$", ""))
        .toList();
  }

  /** Return each phase's files, from the given plan or else from one made of real files. */
  public List<List<String>> plan() {
    if (plan != null) {
      return plan.stream().map(Phase::files).toList();
    }
    List<String> some = someFiles();
    return IntStream.range(0, MADE_UP_PHASES)
        .mapToObj(i -> some.subList(ceil(i * some.size()), ceil((i + 1) * some.size())))
        .toList();
  }

  public PlanPosition firstPhase() {
    return new PlanPosition(plan(), 0, PlanPosition.Asking.PHASE);
  }

  /** Return the first acceptance tests that the given plan declares, if there are any. */
  public List<String> acceptanceFiles() {
    return Stream.ofNullable(plan)
        .flatMap(List::stream)
        .flatMap(phase -> phase.acceptance().stream())
        .map(AcceptancePair::files)
        .findFirst()
        .orElse(List.of());
  }

  public List<List<String>> planWithOptionalFiles() {
    return plan == null ? plan() : plan.stream().map(Phase::filesWithOptional).toList();
  }

  /** Say that the kit itself may have changed files since the last call. */
  public void forgetSnapshot() {
    snapshot = null;
  }

  /** Return the state after the last call, which saves reading a large tree twice for each call. */
  Snapshot lastSnapshot() {
    return snapshot == null ? takeSnapshot() : snapshot;
  }

  Snapshot takeSnapshot() {
    snapshot = Snapshot.of(this);
    return snapshot;
  }

  private static int ceil(int share) {
    return (share + MADE_UP_PHASES - 1) / MADE_UP_PHASES;
  }

  private String readHead() {
    Outcome sha = workspace.git().attempt("rev-parse", "--verify", "--quiet", "HEAD");
    return sha.succeeded() ? sha.stdoutText().strip() : NO_COMMIT;
  }
}
