package dev.phaxkit.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Measure the rows that were asked for and print a Markdown table. Run it with {@code
 * bin/benchmark}.
 */
public final class Benchmark {
  private static final PrintStream OUT =
      new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);

  private Benchmark() {}

  public static void main(String[] arguments) throws InterruptedException {
    try {
      List<String> words = new ArrayList<>(List.of(arguments).subList(2, arguments.length));
      int runs = takeRuns(words);
      Optional<Path> project = takeProject(words);
      List<Row> rows = choose(words, project);
      Bench bench = Bench.prepare(Path.of(arguments[0]), Path.of(arguments[1]));
      OUT.printf(
          "JDK %s, %s %s, %d cores%n%n",
          Runtime.version(),
          System.getProperty("os.name"),
          System.getProperty("os.arch"),
          Runtime.getRuntime().availableProcessors());
      OUT.println(Comparison.HEADER);
      boolean failed = false;
      for (Row row : rows) {
        try {
          OUT.println(measure(bench, row, runs == 0 ? row.runs() : runs).markdown());
        } catch (IOException e) {
          System.err.println("benchmark: " + row.name() + ": " + e.getMessage());
          failed = true;
        }
      }
      System.exit(failed ? 2 : 0);
    } catch (IOException | IllegalArgumentException e) {
      System.err.println("benchmark: " + e.getMessage());
      System.exit(2);
    }
  }

  private static int takeRuns(List<String> words) {
    int at = words.indexOf("--runs");
    if (at < 0 || at + 1 == words.size() || !words.get(at + 1).matches("[1-9][0-9]{0,3}")) {
      return 0;
    }
    words.remove(at);
    return Integer.parseInt(words.remove(at));
  }

  private static Optional<Path> takeProject(List<String> words) {
    int at = words.indexOf("--project");
    if (at < 0 || at + 1 == words.size()) {
      return Optional.empty();
    }
    words.remove(at);
    Path project = Path.of(words.remove(at)).toAbsolutePath();
    if (!Files.exists(project.resolve(".git"))) {
      throw new IllegalArgumentException(project + " is not the root of a git working tree");
    }
    return Optional.of(project);
  }

  private static List<Row> choose(List<String> names, Optional<Path> project) {
    List<Row> all =
        project
            .map(LayersRows::besidePeers)
            .orElse(Stream.concat(Rows.ALL.stream(), LayersRows.all().stream()).toList());
    List<String> known = all.stream().map(Row::name).toList();
    if (!known.containsAll(names)) {
      throw new IllegalArgumentException(
          "usage: bin/benchmark [--runs N] [--project PATH] [" + String.join("|", known) + "]...");
    }
    return all.stream().filter(row -> names.isEmpty() || names.contains(row.name())).toList();
  }

  // The two sides take turns, and swap who goes first, so that a change in load falls on both.
  private static Comparison measure(Bench bench, Row row, int runs)
      throws IOException, InterruptedException {
    List<Sample> work = new ArrayList<>();
    List<Sample> baseline = new ArrayList<>();
    for (int turn = 0; turn < 2 * runs; turn++) {
      if (turn % 4 == 0 || turn % 4 == 3) {
        work.add(bench.time(row.work()));
      } else {
        baseline.add(bench.time(row.baseline()));
      }
    }
    return new Comparison(row, work, baseline);
  }
}
