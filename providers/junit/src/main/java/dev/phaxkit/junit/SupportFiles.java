package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Judges the files that can make an unchanged test easier to pass: its snapshots, and the helpers
 * and data that lie among the tests.
 */
record SupportFiles(WorkTree tree, AcceptanceRequest.Passed request, AcceptanceFindings verdict) {
  private static final int MOST_NAMED = 20;

  private static final Pattern AMONG_TESTS =
      Pattern.compile(
          "(?:^|/)(?:tests?|\\w+Test|testFixtures|testdata|_*fixtures_*|__(?:tests|mocks|snapshots)__)/"
              + "|(?:^|/)(?:conftest\\.py|[^/]*(?:\\.setup|setupTests|test[-_]?(?:[uU]til|[hH]elper)s?)\\.\\w+)$");

  private static final Pattern OTHER_TEST =
      Pattern.compile(
          "\\.(?:test|spec)\\.\\w+$|(?:^|/)test_\\w*\\.py$|_test\\.py$|(?:Tests?|IT)\\.(?:java|kt)$");

  /** Where each snapshot starts in a file of Jest or Vitest, and in one of syrupy. */
  private static final Pattern SNAPSHOT_START = Pattern.compile("(?m)^(?=exports\\[|# name: )");

  void judge(List<TestFile> tests) throws IOException, InterruptedException {
    List<String> toReview = new ArrayList<>();
    for (String path : tree.changesSince(request.acceptanceCommit()).files()) {
      if (tests.stream().anyMatch(test -> test.path().equals(path))) {
        continue;
      }
      boolean isSnapshot = tests.stream().anyMatch(test -> isSnapshotOf(test.path(), path));
      if (isSnapshot && hasLostASnapshot(path)) {
        verdict.add(
            "snapshot-changed",
            Span.of(path),
            "A snapshot that %s wrote has changed. Restore it with `git show %s:%s`, and change the code to match it."
                .formatted(request.acceptancePhase(), request.acceptanceCommit(), path));
      } else if (isSnapshot || mayBeAHelper(path)) {
        toReview.add(path);
      }
    }
    // A helper may have to follow the code, and a new snapshot is the code's own output. Only a
    // person can tell whether either is right.
    if (!toReview.isEmpty()) {
      int more = toReview.size() - MOST_NAMED;
      verdict.note(
          "These helpers, data or snapshots changed after %s wrote the acceptance tests. Check that none makes a test easier to pass: %s%s."
              .formatted(
                  request.acceptancePhase(),
                  String.join(", ", toReview.subList(0, Math.min(MOST_NAMED, toReview.size()))),
                  more > 0 ? " and " + more + " more" : ""));
    }
  }

  private static boolean isSnapshotOf(String test, String path) {
    int name = test.lastIndexOf('/') + 1;
    String start = test.substring(0, name) + "__snapshots__/" + test.substring(name);
    String stem = start.substring(0, start.lastIndexOf('.'));
    return path.equals(start + ".snap")
        || path.equals(stem + ".ambr")
        || path.startsWith(stem + "/");
  }

  private static boolean mayBeAHelper(String path) {
    return AMONG_TESTS.matcher(path).find() && !OTHER_TEST.matcher(path).find();
  }

  private boolean hasLostASnapshot(String path) throws IOException, InterruptedException {
    Path file = tree.root().resolve(path);
    byte[] now = Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
    byte[] written = tree.readAt(request.acceptanceCommit(), path).orElse(new byte[0]);
    return !snapshotsIn(now).containsAll(snapshotsIn(written));
  }

  private static Set<String> snapshotsIn(byte[] content) {
    return SNAPSHOT_START
        .splitAsStream(new String(content, UTF_8).replace("\r\n", "\n"))
        .map(String::strip)
        // A runner's header holds its version, and is no snapshot.
        .filter(text -> !text.matches("|// \\w+ Snapshot v.*|# serializer version: .*"))
        .collect(Collectors.toSet());
  }
}
