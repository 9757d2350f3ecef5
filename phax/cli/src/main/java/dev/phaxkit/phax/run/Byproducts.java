package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.tree.TreeScan;
import dev.phaxkit.schemas.internal.Disk;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The changes in a worktree that are not the phase's work, each with the step that made it. A path
 * is a by-product only while it is exactly as that step left it. Once anyone edits it, it is work.
 */
final class Byproducts {
  /** What made a by-product. */
  enum Source {
    SETUP,
    GATE,
    /** The handoff turn, or a git hook. */
    AFTER_COMMIT,
    CLEANUP
  }

  private record Entry(Source source, String fingerprint) {}

  private static final int VERSION = 1;

  private final Path file;
  private final SortedMap<String, Entry> entries = new TreeMap<>();

  private Byproducts(Path file) {
    this.file = file;
  }

  /** Read the record in a file. If there is no such file, the record is empty. */
  static Byproducts load(Path file) throws IOException {
    Byproducts byproducts = new Byproducts(file);
    if (Files.exists(file)) {
      byproducts.entries.putAll(
          RunState.parse(Files.readAllBytes(file), file, VERSION, Byproducts::read));
    }
    return byproducts;
  }

  /** Return the changes of a scan that are by-products. */
  SortedMap<String, Source> in(TreeScan scan) throws IOException {
    SortedMap<String, Source> found = new TreeMap<>();
    for (String path : scan.changes.keySet()) {
      Entry entry = entries.get(path);
      if (entry != null && entry.fingerprint.equals(scan.fingerprint(path))) {
        found.put(path, entry.source);
      }
    }
    return found;
  }

  /** Record some of a scan's changes. A path that is already recorded keeps its source. */
  void add(TreeScan scan, Collection<String> paths, Source source) throws IOException {
    boolean changed = false;
    for (String path : paths) {
      Entry old = entries.get(path);
      String now = scan.fingerprint(path);
      // The handoff turn is the agent's, so what it edits must never look safe to delete.
      boolean keepsSource =
          old != null && (source != Source.AFTER_COMMIT || old.fingerprint.equals(now));
      Entry entry = new Entry(keepsSource ? Objects.requireNonNull(old).source : source, now);
      changed |= !entry.equals(entries.put(path, entry));
    }
    if (changed) {
      save();
    }
  }

  void forget(Source source) throws IOException {
    if (entries.values().removeIf(entry -> entry.source == source)) {
      save();
    }
  }

  private void save() throws IOException {
    Map<String, Object> paths = Json.object();
    entries.forEach(
        (path, entry) ->
            paths.put(
                path,
                Json.object("source", Json.word(entry.source), "fingerprint", entry.fingerprint)));
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Disk.replace(
        file, Json.pretty(Json.object("version", (long) VERSION, "paths", paths)).getBytes(UTF_8));
  }

  private static Map<String, Entry> read(Fields fields) {
    return fields
        .get("paths")
        .object(
            paths ->
                paths.each(
                    path ->
                        path.object(
                            entry ->
                                new Entry(
                                    entry.get("source").constant(Source.values()),
                                    entry.text("fingerprint")))));
  }
}
