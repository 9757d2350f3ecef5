package dev.phaxkit.core.gate;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Compare the protected files in a checkout with a phase's base.
 *
 * <p>A snapshot maps each protected path that differs from the base to a fingerprint of its state.
 * It is plain text, so a run can store it.
 *
 * @param base the full id of the commit that the phase was cut from
 * @param exempt a snapshot of the changes that are allowed, since no agent made them
 */
public record Protection(ProtectedPaths paths, Path root, String base, Map<String, String> exempt) {
  private static final String DELETED = "deleted";

  /** Take a snapshot of the checkout as it is now. */
  public Map<String, String> snapshot() {
    ProtectedFiles files = new ProtectedFiles(paths, root, base);
    Map<String, String> snapshot = new TreeMap<>();
    for (String path : differing(files.atBase, files.onDisk)) {
      snapshot.put(path, files.onDisk.getOrDefault(path, DELETED));
    }
    return snapshot;
  }

  /**
   * Return the exempt changes, with whatever has changed since an earlier snapshot added. Call it
   * after a time in which no agent worked: while a run was stopped, or while its setup ran.
   */
  public Map<String, String> exemptingChangesSince(Map<String, String> earlier) {
    Map<String, String> now = snapshot();
    Map<String, String> allowed = new TreeMap<>(exempt);
    for (String path : differing(earlier, now)) {
      allowed.compute(path, (unused, old) -> now.get(path));
    }
    return allowed;
  }

  /** Return a failed result with a finding for each change that is not exempt, if there is any. */
  public Optional<StepResult> check() {
    ProtectedFiles files = new ProtectedFiles(paths, root, base);
    Map<String, String> expected = new TreeMap<>(files.atBase);
    expected.putAll(exempt);
    expected.values().removeIf(DELETED::equals);
    List<StepFinding> findings = new ArrayList<>();
    for (String path : differing(expected, files.onDisk)) {
      findings.add(new ReportedFinding(finding(path, expected, files.onDisk)));
    }
    return findings.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new StepResult(
                StepResult.Status.FAILED,
                Text.count(findings.size(), "protected path") + " changed, and must be restored",
                new StepResult.Findings(findings, List.of(), List.of()),
                "",
                ""));
  }

  private Finding finding(String path, Map<String, String> expected, Map<String, String> onDisk) {
    String glob =
        paths
            .globFor(path)
            .map(found -> ", but " + Markdown.code(found) + " protects it")
            .orElse("");
    String restore =
        exempt.containsKey(path)
            ? "restore it to what it was before your turn"
            : "restore it to what it is in commit " + base;
    String message;
    if (path.endsWith("/")) {
      message = "this folder cannot be read, and may hold protected files: make it readable";
    } else if (!expected.containsKey(path)) {
      message = "it was added" + glob + ": delete it";
    } else {
      message =
          "it was " + (onDisk.containsKey(path) ? "modified" : "deleted") + glob + ": " + restore;
    }
    return Finding.of("protected:" + path, "protected-path", Span.of(path), message);
  }

  private static Set<String> differing(Map<String, String> one, Map<String, String> other) {
    Set<String> paths = new TreeSet<>(one.keySet());
    paths.addAll(other.keySet());
    paths.removeIf(path -> Objects.equals(one.get(path), other.get(path)));
    return paths;
  }
}
