package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.RunnerFolder;
import dev.phaxkit.junit.runner.TestRun;
import dev.phaxkit.junit.runner.TreeCopy;
import dev.phaxkit.junit.source.Framework.Language;
import dev.phaxkit.junit.source.Mark;
import dev.phaxkit.junit.source.TestFile;
import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.ToolFailedException;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One acceptance request: its files, their new marks, and the means to run their tests. */
final class Inquiry {
  private final JunitOptions options;
  private final Path directory;
  private final WorkTree tree;
  private final RunnerFolder scratch;
  private final Instant deadline;
  private final Map<TestFile, List<Mark>> newMarks = new LinkedHashMap<>();

  private Inquiry(JunitOptions options, Path directory, WorkTree tree, RunnerFolder scratch) {
    this.options = options;
    this.directory = directory;
    this.tree = tree;
    this.scratch = scratch;
    this.deadline = Instant.now().plus(options.timeout());
  }

  static GateReport answer(JunitOptions options, Path directory, AcceptanceRequest request)
      throws IOException, InterruptedException {
    WorkTree tree = WorkTree.around(directory);
    AcceptanceFindings verdict = new AcceptanceFindings(tree);
    try (RunnerFolder scratch = new RunnerFolder()) {
      new Inquiry(options, directory, tree, scratch).judge(request, verdict);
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
    Versions versions = new Versions(tree, options.runner().framework());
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
    return options.runner().framework().mark();
  }

  TestRun runAsTheyAre() throws IOException, InterruptedException {
    return runIn(tree.root());
  }

  TestRun runWithoutNewMarks() throws IOException, InterruptedException {
    boolean compiles = options.runner().framework().language() != Language.JAVASCRIPT;
    TreeCopy copy = TreeCopy.of(tree.root(), scratch, compiles);
    for (TestFile file : files()) {
      copy.replace(file.path(), file.without(newMarks(file)));
    }
    return runIn(copy.root());
  }

  private TestRun runIn(Path root) throws IOException, InterruptedException {
    Duration left = Duration.between(Instant.now(), deadline);
    Path there = root.resolve(tree.root().relativize(directory));
    return options
        .runner()
        .run(files(), root, there, scratch, left.isNegative() ? Duration.ZERO : left);
  }
}
