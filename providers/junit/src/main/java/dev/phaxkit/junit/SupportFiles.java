package dev.phaxkit.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Changes;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Judges the files that can make an unchanged test easier to pass: its snapshots, and the helpers
 * and data that lie among the tests.
 */
record SupportFiles(WorkTree tree, AcceptanceRequest.Passed request, AcceptanceFindings verdict) {
  private static final int MOST_NAMED = 20;

  private static final Pattern AMONG_TESTS =
      Pattern.compile(
          "(?:^|/)(?:tests?|e2e|test[-_]?(?:[uU]til|[hH]elper)s?|\\w+Test|testFixtures|testdata|_*fixtures_*|__(?:tests|mocks|snapshots)__)/"
              + "|(?:^|/)(?:conftest\\.py|[^/]*(?:\\.setup|setupTests|test[-_]?(?:[uU]til|[hH]elper)s?)\\.\\w+)$");

  private static final Pattern OTHER_TEST =
      Pattern.compile(
          "\\.(?:test|spec)\\.\\w+$|(?:^|/)test_\\w*\\.py$|_test\\.py$|(?:Tests?|IT)\\.(?:java|kt)$");

  private static final Pattern MANY_SNAPSHOTS = Pattern.compile("\\.(?:snap|ambr)$");

  /** A snapshot of Jest or Vitest, which escape each backtick in it, with its name as group 1. */
  private static final Pattern SCRIPT_SNAPSHOT =
      Pattern.compile("(?s)exports\\[`((?:[^`\\\\]++|\\\\.)*+)`]\\s*=\\s*`(?:[^`\\\\]++|\\\\.)*+`");

  /** The same for syrupy, which indents each line of a value. */
  private static final Pattern AMBER_SNAPSHOT =
      Pattern.compile("(?dms)^# name: ([^\\n]*).*?^# ---");

  void judge(List<TestFile> tests) throws IOException, InterruptedException {
    List<String> toReview = new ArrayList<>();
    Changes changes = tree.changesSince(request.acceptanceCommit());
    Set<String> paths = new TreeSet<>(changes.files());
    paths.addAll(changes.removed());
    List<Predicate<String>> snapshots = tests.stream().map(SupportFiles::snapshotsOf).toList();
    for (String path : paths) {
      if (tests.stream().anyMatch(test -> test.path().equals(path))) {
        continue;
      }
      boolean isSnapshot = snapshots.stream().anyMatch(ofATest -> ofATest.test(path));
      if (isSnapshot && hasRewrittenASnapshot(path)) {
        verdict.add(
            "snapshot-changed",
            Span.of(path),
            "A snapshot that %s wrote has changed. Restore it with `git show %s:%s`, and change the code to match it."
                .formatted(request.acceptancePhase(), request.acceptanceCommit(), path));
      } else if (isSnapshot || tests.stream().anyMatch(test -> maySupport(test, path))) {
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

  /** Match a test's snapshots, where Jest, Vitest, syrupy and pytest-regressions keep them. */
  private static Predicate<String> snapshotsOf(TestFile test) {
    String name = nameOf(test.path());
    String folder = test.path().substring(0, test.path().length() - name.length());
    Pattern usual =
        Pattern.compile(
            "%1$s(?:(?:__snapshots__/)?%2$s\\.snap|__snapshots__/%3$s(?:\\.ambr|/.+)|%3$s/test_[^/]*(?<!\\.py))"
                .formatted(
                    Pattern.quote(folder), Pattern.quote(name), Pattern.quote(stemOf(name))));
    return usual.asMatchPredicate().or(test.snapshotFiles()::contains);
  }

  private static boolean maySupport(TestFile test, String path) {
    String name = nameOf(path);
    if (MANY_SNAPSHOTS.matcher(name).find()) {
      // A runner's config may keep them in any folder. Those of other tests do not matter.
      return name.startsWith(stemOf(nameOf(test.path())) + ".") || test.mentions(name);
    }
    if (OTHER_TEST.matcher(path).find()) {
      // Such as a base class.
      return test.mentions(stemOf(name));
    }
    return AMONG_TESTS.matcher(path).find() || (!test.language().isOf(name) && test.mentions(name));
  }

  private static String nameOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String stemOf(String name) {
    return name.substring(0, name.lastIndexOf('.'));
  }

  private boolean hasRewrittenASnapshot(String path) throws IOException, InterruptedException {
    Optional<byte[]> written = tree.readAt(request.acceptanceCommit(), path);
    Path file = tree.root().resolve(path);
    if (written.isEmpty() || !Files.isRegularFile(file)) {
      return written.isPresent();
    }
    String before = textOf(written.get());
    String now = textOf(Files.readAllBytes(file));
    Pattern format = path.endsWith(".ambr") ? AMBER_SNAPSHOT : SCRIPT_SNAPSHOT;
    Map<String, Set<String>> old = snapshotsIn(before, format);
    if (old.isEmpty() || !MANY_SNAPSHOTS.matcher(path).find()) {
      return !now.equals(before);
    }
    // An obsolete snapshot may go, since a test that needs it then fails. So the rest of the file
    // must not be able to stand in for one.
    Map<String, Set<String>> kept = snapshotsIn(now, format);
    kept.keySet().retainAll(old.keySet());
    return !old.entrySet().containsAll(kept.entrySet())
        || !restOf(now, format).equals(restOf(before, format));
  }

  /** Return what is neither a snapshot nor a comment. The runner's version is in a comment. */
  private static String restOf(String content, Pattern format) {
    return format
        .matcher(content)
        .replaceAll("")
        .replaceAll("(?m)^(?://|# serializer).*|[\\s;]", "");
  }

  // Latin-1 keeps every byte of an image.
  private static String textOf(byte[] content) {
    return new String(content, ISO_8859_1).replace("\r\n", "\n");
  }

  /** Return the texts of each name. A file may give a name twice, and then the last one counts. */
  private static Map<String, Set<String>> snapshotsIn(String content, Pattern format) {
    Map<String, Set<String>> snapshots = new HashMap<>();
    Matcher snapshot = format.matcher(content);
    while (snapshot.find()) {
      snapshots.computeIfAbsent(snapshot.group(1), name -> new HashSet<>()).add(snapshot.group());
    }
    return snapshots;
  }
}
