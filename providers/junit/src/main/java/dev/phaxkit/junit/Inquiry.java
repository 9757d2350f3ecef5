package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.Mark;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.DeclineException;
import dev.phaxkit.sdk.ScratchCopy;
import dev.phaxkit.sdk.ToolFailedException;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One acceptance request: its files, their new marks, and the means to run their tests. */
final class Inquiry {
  /** Where Maven, Gradle and Python keep compiled tests, which would still have their marks. */
  private static final Set<String> COMPILED =
      Set.of("target", "build", ".gradle", "__pycache__", ".pytest_cache");

  private final JunitOptions options;
  private final WorkTree tree;
  private final Framework framework;
  private final Instant deadline;
  private final Map<TestFile, List<Mark>> newMarks = new LinkedHashMap<>();

  private Inquiry(JunitOptions options, WorkTree tree) {
    this.options = options;
    this.tree = tree;
    this.framework = options.mark().orElseThrow();
    this.deadline = Instant.now().plus(options.timeout());
  }

  static GateReport answer(JunitOptions options, Path directory, AcceptanceRequest request)
      throws IOException, InterruptedException {
    WorkTree tree = WorkTree.around(directory).in(options.folder());
    AcceptanceFindings verdict = new AcceptanceFindings(tree);
    try {
      new Inquiry(options, tree).judge(request, verdict);
    } catch (ToolFailedException failure) {
      // Findings about the source still stand, and may well be why the runner failed.
      if (verdict.isClean()) {
        throw failure;
      }
      System.err.println(failure.getMessage());
    }
    return verdict.report();
  }

  private void judge(AcceptanceRequest request, AcceptanceFindings verdict)
      throws IOException, InterruptedException {
    Versions versions = new Versions(tree, framework);
    List<String> paths = request.files().stream().map(versions::pathOf).distinct().toList();
    for (String path : paths) {
      Optional<TestFile> file = versions.onDisk(path);
      if (file.isPresent()) {
        newMarks.put(file.get(), file.get().marksAddedSince(versions.at(request.base(), path)));
      } else {
        verdict.add("file-missing", Span.of(path), "This acceptance test file must exist.");
      }
    }
    // Given no file, a runner would run every test of the project.
    if (newMarks.isEmpty()) {
      return;
    }
    if (request instanceof AcceptanceRequest.Passed passed) {
      new PassedCheck(this, verdict).judge(versions, passed);
    } else {
      new AuthoredCheck(this, verdict).judge();
    }
  }

  /** Return the declared files that exist. */
  List<TestFile> files() {
    return new ArrayList<>(newMarks.keySet());
  }

  /** Return the marks that a file has now, and did not have at the request's base. */
  List<Mark> newMarks(TestFile file) {
    return newMarks.getOrDefault(file, List.of());
  }

  String markName() {
    return framework.mark();
  }

  void requireNoneDeselected(TestRun run, AcceptanceFindings verdict) {
    if (framework == Framework.PYTEST && options.runner().takesFiles()) {
      verdict.addDeselected(run, files().get(0).path());
    }
  }

  TestRun runAsTheyAre() throws IOException, InterruptedException {
    return runIn(tree, "");
  }

  TestRun runWithout(Map<TestFile, List<Mark>> marks) throws IOException, InterruptedException {
    boolean compiles = framework.language() != Language.JAVASCRIPT;
    try (ScratchCopy copy = ScratchCopy.of(tree, compiles ? COMPILED : Set.of())) {
      for (TestFile file : files()) {
        replace(copy.tree().root(), file.path(), file.without(marks.getOrDefault(file, List.of())));
      }
      return runIn(
          copy.tree(), ". That was in a scratch copy of the tree, with the marks taken out");
    }
  }

  /** Replace a file of the copy, and never the file that a link leads to. */
  private static void replace(Path root, String path, byte[] content) throws IOException {
    Path file = root.resolve(path);
    Path folder = file.resolveSibling(".");
    if (!Files.isDirectory(folder) || !folder.toRealPath().startsWith(root)) {
      throw new DeclineException(
          path + " is in a linked or ignored folder, so it cannot be changed in a scratch copy",
          "Keep acceptance tests in a folder that git tracks, and name them by that path.");
    }
    Files.deleteIfExists(file);
    Files.write(file, content);
  }

  private TestRun runIn(WorkTree there, String where) throws IOException, InterruptedException {
    Duration left = Duration.between(Instant.now(), deadline);
    return options
        .runner()
        .run(files(), there, left.isNegative() ? Duration.ZERO : left)
        .requireReport(where);
  }
}
