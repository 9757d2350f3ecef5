package dev.phaxkit.core.tree;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.StoredJson;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Who made each change in a worktree. Whatever is not recorded here is the agent's.
 *
 * <ul>
 *   <li>A <em>by-product</em> is what setup, the gate or cleanup wrote. It stays out of the commit
 *       while it is exactly as that step left it. Once anyone edits it, it is work.
 *   <li>A file that git ignored when it was written stays a by-product whatever happens to it or to
 *       the ignore rules, since it may hold a secret.
 *   <li>An <em>accepted</em> change is one that a person made or agreed to. It is work, and the
 *       agent answers only for what it does to that file afterwards.
 * </ul>
 */
public final class Authors {
  /** Who or what wrote a file. */
  public enum Source {
    SETUP,
    /**
     * It changed after the start of a setup that phax did not see the end of, so it may be a
     * person's.
     */
    KILLED_SETUP,
    GATE,
    /** It appeared after the start of a gate that phax did not see the end of. */
    UNFINISHED_GATE,
    /** The handoff turn, or a git hook. */
    AFTER_COMMIT,
    CLEANUP,
    PERSON
  }

  private record Entry(Source source, String fingerprint) {}

  static final String ABSENT = "absent";
  private static final int VERSION = 2;

  private final Path file;
  private final SortedMap<String, Entry> byproducts = new TreeMap<>();

  /** By path. The path of a folder ends in a slash, and covers all that it holds. */
  private final SortedMap<String, Source> ignored = new TreeMap<>();

  private final SortedMap<String, String> accepted = new TreeMap<>();

  /** Each change's fingerprint as a person got the worktree. Null while phax has it. */
  private @Nullable Map<String, String> handedOver;

  /** The paths that held work as the gate began. Null once phax has seen that gate end. */
  private @Nullable Set<String> workBeforeGate;

  private String saved = "";

  /** Read the record in a file. If there is no such file, the record is empty. */
  public Authors(Path file) {
    this.file = file;
    if (Files.exists(file)) {
      StoredJson.read(file, VERSION, this::read);
    }
    saved = Json.compact(json());
  }

  /** Return the changes of a scan that are by-products. */
  public SortedMap<String, Source> byproductsIn(TreeScan scan) throws IOException {
    SortedMap<String, Source> found = new TreeMap<>();
    for (String path : scan.changes.keySet()) {
      sourceOf(scan, path).ifPresent(source -> found.put(path, source));
    }
    return found;
  }

  /** Return the changes of a scan that are not by-products. */
  public SortedSet<String> workIn(TreeScan scan) throws IOException {
    SortedSet<String> work = new TreeSet<>(scan.changes.keySet());
    work.removeAll(byproductsIn(scan).keySet());
    return work;
  }

  /**
   * List the ignored files that the agent or a person wrote. A folder that holds nothing else is
   * one entry.
   */
  public List<String> ignoredWorkIn(TreeScan scan) throws IOException {
    List<String> work = new ArrayList<>();
    for (String entry : scan.ignored) {
      if (isIgnoredWork(entry)) {
        boolean isShared =
            entry.endsWith("/") && !ignored.subMap(entry, entry + Character.MAX_VALUE).isEmpty();
        (isShared ? scan.ignoredFilesIn(entry) : List.of(entry))
            .stream().filter(this::isIgnoredWork).forEach(work::add);
      }
    }
    return work;
  }

  private boolean isIgnoredWork(String path) {
    return whoIgnored(path).orElse(Source.PERSON) == Source.PERSON;
  }

  /** Tell whether setup wrote a path while git ignored it. */
  public boolean wasIgnoredSetupFile(String path) {
    return whoIgnored(path).orElse(null) == Source.SETUP;
  }

  /** Note how a worktree stands before a step. Finishing the result records what the step wrote. */
  public Recording begin(TreeScan before, Source source) throws IOException {
    Recording recording = new Recording(before, source);
    if (source == Source.GATE) {
      workBeforeGate = new TreeSet<>(recording.work);
      save();
    }
    return recording;
  }

  /** If a signal or a kill cut a gate short, record the untracked files that are new since then. */
  public void settleUnfinishedGate(TreeScan scan) throws IOException {
    Set<String> before = workBeforeGate;
    if (before == null) {
      return;
    }
    Set<String> appeared = workIn(scan);
    appeared.removeAll(before);
    appeared.removeIf(path -> scan.changes.get(path) != TreeScan.Kind.UNTRACKED);
    workBeforeGate = null;
    record(scan, appeared, Source.UNFINISHED_GATE);
  }

  /** A step that is under way. */
  public final class Recording {
    private final Source source;
    private final Map<String, String> fingerprints = new HashMap<>();
    private final Set<String> work = new HashSet<>();
    private final Set<String> ignoredBefore;

    private Recording(TreeScan before, Source source) throws IOException {
      this.source = source;
      for (String path : before.changedOrWatched()) {
        fingerprints.put(path, before.fingerprint(path));
        if (sourceOf(before, path).isEmpty()) {
          work.add(path);
        }
      }
      ignoredBefore = ignoredIn(before);
    }

    /** Record what the step wrote. Work stays work. */
    public void finish(TreeScan after) throws IOException {
      List<String> written = new ArrayList<>();
      for (String path : after.changedOrWatched()) {
        if (!work.contains(path) && !after.fingerprint(path).equals(fingerprints.get(path))) {
          written.add(path);
        }
      }
      for (String path : ignoredIn(after)) {
        if (!ignoredBefore.contains(path) && !work.contains(path)) {
          ignored.putIfAbsent(path, source);
        }
      }
      workBeforeGate = null;
      record(after, written, source);
    }

    // Setup's files are told one by one, since an agent may add its own to the same folder.
    private Set<String> ignoredIn(TreeScan scan) throws IOException {
      return source == Source.SETUP ? scan.ignoredFiles() : scan.ignored;
    }
  }

  /** Record some of a scan's changes. A path that is already recorded keeps its source. */
  public void record(TreeScan scan, Collection<String> paths, Source source) throws IOException {
    for (String path : paths) {
      Entry old = byproducts.get(path);
      String now = scan.fingerprint(path);
      // The handoff turn is the agent's, so what it edits must never look safe to delete.
      boolean keepsSource =
          old != null && (source != Source.AFTER_COMMIT || old.fingerprint.equals(now));
      byproducts.put(path, new Entry(keepsSource ? requireNonNull(old).source : source, now));
    }
    save();
  }

  /** Record every ignored file as setup's. This is for a setup whose end phax did not see. */
  public void assumeIgnoredAreFromSetup(TreeScan scan) throws IOException {
    scan.ignoredFiles().stream()
        .filter(path -> !scan.changes.containsKey(path))
        .forEach(path -> ignored.putIfAbsent(path, Source.SETUP));
    save();
  }

  /** Count as work again what one source wrote. */
  public void forget(Source source) throws IOException {
    byproducts.values().removeIf(entry -> entry.source == source);
    save();
  }

  /** Forget a worktree that no longer exists. */
  public void forgetAll() throws IOException {
    byproducts.clear();
    ignored.clear();
    accepted.clear();
    handedOver = null;
    workBeforeGate = null;
    save();
  }

  /** Note how the files stand as a person gets the worktree, so that their edits can be told. */
  public void handOver(TreeScan scan, String base) throws IOException {
    Map<String, String> snapshot = new TreeMap<>();
    for (String path : withAccepted(scan.since(base).keySet())) {
      snapshot.put(path, scan.fingerprint(path));
    }
    scan.ignored.forEach(path -> snapshot.putIfAbsent(path, "ignored"));
    handedOver = snapshot;
    save();
  }

  /**
   * Return the paths that a person changed since {@link #handOver}. There is no answer if phax was
   * killed, and so handed nothing over.
   */
  public Optional<SortedSet<String>> takeBack(TreeScan scan, String base) throws IOException {
    Map<String, String> snapshot = handedOver;
    if (snapshot == null) {
      return Optional.empty();
    }
    Set<String> sinceBase = scan.since(base).keySet();
    SortedSet<String> changed = new TreeSet<>();
    for (String path : withAccepted(sinceBase)) {
      if (!scan.fingerprint(path).equals(snapshot.get(path))) {
        changed.add(path);
      }
    }
    for (String path : scan.ignored) {
      if (!snapshot.containsKey(path)) {
        ignored.putIfAbsent(path, Source.PERSON);
      }
    }
    handedOver = null;
    save();
    return Optional.of(changed);
  }

  /** Tell whether setup is recorded as having changed a file, whatever has happened to it since. */
  public boolean setupWrote(String path) {
    Entry entry = byproducts.get(path);
    return entry != null && entry.source == Source.SETUP;
  }

  /** Tell whether a person has the worktree. */
  public boolean isHandedOver() {
    return handedOver != null;
  }

  /** Accept some files as they are now, and keep a copy of each to compare later edits with. */
  public void accept(TreeScan scan, Collection<String> paths) throws IOException {
    for (String path : paths) {
      String fingerprint = scan.fingerprint(path);
      accepted.put(path, fingerprint);
      Path source = scan.root.resolve(path);
      // No copy of an ignored file is made, since it may hold a secret.
      if (Files.isRegularFile(source, NOFOLLOW_LINKS) && whoIgnored(path).isEmpty()) {
        Files.createDirectories(requireNonNull(copyOf(fingerprint).getParent()));
        Files.copy(source, copyOf(fingerprint), StandardCopyOption.REPLACE_EXISTING);
      }
    }
    save();
  }

  /**
   * List what the agent changed since a commit, or since a person last had each file.
   *
   * @param needsText chooses the paths whose text is read
   */
  public List<FileChange> agentsChanges(TreeScan scan, String base, Predicate<String> needsText)
      throws IOException {
    SortedMap<String, TreeScan.Committed> sinceBase = scan.since(base);
    Set<String> paths = withAccepted(sinceBase.keySet());
    byproducts.keySet().stream().filter(scan::watches).forEach(paths::add);
    List<String> own = new ArrayList<>();
    for (String path : paths) {
      if (isAgents(scan, path, sinceBase.containsKey(path))) {
        own.add(path);
      }
    }
    return FileChanges.read(scan, own, sinceBase, needsText, this);
  }

  /** Return the fingerprint that a person or setup left a path with, if either has changed it. */
  Optional<String> expected(String path) {
    Entry entry = byproducts.get(path);
    return Optional.ofNullable(accepted.get(path))
        .or(
            () ->
                entry != null
                        && (entry.source == Source.SETUP || entry.source == Source.KILLED_SETUP)
                    ? Optional.of(entry.fingerprint)
                    : Optional.empty());
  }

  /** Return the copy of a file as a person left it, if there is one. */
  public Optional<Path> acceptedCopy(String path) {
    return Optional.ofNullable(accepted.get(path)).map(this::copyOf).filter(Files::exists);
  }

  Optional<Source> sourceOf(TreeScan scan, String path) throws IOException {
    TreeScan.Kind kind = scan.changes.get(path);
    // A person who stops ignoring a file means it to be committed, unless it is setup's.
    Optional<Source> onceIgnored =
        whoIgnored(path).filter(source -> source == Source.SETUP || !accepted.containsKey(path));
    if (onceIgnored.isPresent()
        && (kind == TreeScan.Kind.UNTRACKED || kind == TreeScan.Kind.ADDED)) {
      return onceIgnored;
    }
    Entry entry = byproducts.get(path);
    return entry != null && entry.fingerprint.equals(scan.fingerprint(path))
        ? Optional.of(entry.source)
        : Optional.empty();
  }

  /** Tell whether a path is exactly as setup or cleanup left it, so that they can make it again. */
  boolean canBeMadeAgain(TreeScan scan, String path) throws IOException {
    Source source = sourceOf(scan, path).orElse(null);
    return source == Source.SETUP || source == Source.CLEANUP;
  }

  private boolean isAgents(TreeScan scan, String path, boolean differsFromBase) throws IOException {
    if (expected(path).isPresent() && expected(path).get().equals(scan.fingerprint(path))) {
      return false;
    }
    if (!differsFromBase && expected(path).isEmpty()) {
      return false;
    }
    Source source = sourceOf(scan, path).orElse(null);
    if (source == null || scan.watches(path)) {
      return source != Source.CLEANUP;
    }
    // No other by-product reaches the commit.
    return source == Source.GATE && scan.changes.get(path) == TreeScan.Kind.TRACKED;
  }

  private Optional<Source> whoIgnored(String path) {
    Source source = ignored.get(path);
    for (int slash = path.indexOf('/');
        source == null && slash >= 0;
        slash = path.indexOf('/', slash + 1)) {
      source = ignored.get(path.substring(0, slash + 1));
    }
    return Optional.ofNullable(source);
  }

  private Set<String> withAccepted(Set<String> paths) {
    Set<String> all = new TreeSet<>(paths);
    all.addAll(accepted.keySet());
    return all;
  }

  private Path copyOf(String fingerprint) {
    return file.resolveSibling("accepted").resolve(fingerprint);
  }

  private void save() throws IOException {
    String now = Json.compact(json());
    if (!now.equals(saved)) {
      StoredJson.write(file, VERSION, json());
      saved = now;
    }
  }

  private Map<String, Object> json() {
    Map<String, Object> paths = Json.object();
    byproducts.forEach(
        (path, entry) ->
            paths.put(
                path,
                Json.object("source", Json.word(entry.source), "fingerprint", entry.fingerprint)));
    Map<String, Object> sources = Json.object();
    ignored.forEach((path, source) -> sources.put(path, Json.word(source)));
    Map<String, Object> json =
        Json.object(
            "paths", paths, "ignored", sources, "accepted", accepted, "handedOver", handedOver);
    if (workBeforeGate != null) {
      json.put("workBeforeGate", workBeforeGate);
    }
    return json;
  }

  // Format version 1 has "paths" alone.
  private Authors read(Fields fields) {
    byproducts.putAll(
        StoredJson.map(
            fields,
            "paths",
            path ->
                path.object(
                    entry ->
                        new Entry(
                            entry.get("source").constant(Source.values()),
                            entry.text("fingerprint")))));
    ignored.putAll(StoredJson.map(fields, "ignored", source -> source.constant(Source.values())));
    accepted.putAll(
        StoredJson.map(
            fields,
            "accepted",
            node ->
                node.text(
                    text ->
                        text.matches("\\w+")
                            ? Optional.empty()
                            : Optional.of("must be a fingerprint"))));
    handedOver =
        fields
            .find("handedOver")
            .map(node -> node.orNull(map -> map.object(all -> all.each(Node::text))))
            .orElse(null);
    workBeforeGate =
        fields
            .find("workBeforeGate")
            .map(node -> new TreeSet<>(node.list(Node::string)))
            .orElse(null);
    return this;
  }
}
