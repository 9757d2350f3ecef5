package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.LintLog;
import dev.phaxkit.sarif.log.LogReader;
import dev.phaxkit.sdk.ReportFiles;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A run of the linter in one tree, which left output that could be read. */
final class LinterRun {
  private final LogReader reader;
  private final FilePlacer placer;
  private final LintLog log;
  private final Set<String> staleFiles = new TreeSet<>();
  private final ToolRun process;

  /** Run the linter with these words for {@code {files}}, or throw if its output cannot be read. */
  LinterRun(SarifOptions options, WorkTree tree, List<String> files, Duration limit)
      throws IOException, InterruptedException {
    reader = options.reader();
    placer = new FilePlacer(tree);
    log = new LintLog(KnownLinters.programOf(options.linter()), placer::namesAFile);
    List<String> command = new ArrayList<>();
    for (String word : options.linter()) {
      command.addAll(word.equals(SarifOptions.FILES) ? files : List.of(word));
    }
    Tool linter = tree.tool(command).within(limit);
    process =
        options.logFiles().isEmpty()
            ? readingOutput(linter)
            : readingFiles(linter, tree.directory(), options.logFiles());
  }

  ToolRun process() {
    return process;
  }

  LintLog log() {
    return log;
  }

  FilePlacer placer() {
    return placer;
  }

  /** Return the files that match {@code --file} but that this run did not write. */
  Set<String> staleFiles() {
    return staleFiles;
  }

  /** Make what to throw for a non-zero exit with nothing in the log. */
  RuntimeException unexplainedExit() {
    return process.noReport(
        "no result in its " + reader.document().orElse("output") + " explains that");
  }

  private ToolRun readingOutput(Tool linter) throws IOException, InterruptedException {
    try (Spool stdout = new Spool();
        Spool stderr = new Spool()) {
      ToolRun run = linter.run(stdout, stderr);
      boolean found = read(stdout.contents(), run, "on its stdout");
      // Compilers print their lines on stderr, and stylelint its document.
      if (!found || reader.document().isEmpty()) {
        found = read(stderr.contents(), run, "on its stderr");
      }
      if (!found) {
        String hint =
            ". If it writes one to a file, name that with --file. For another format, give --format";
        throw run.noReport("printed no " + document() + (run.exitCode() == 0 ? hint : ""));
      }
      return run;
    }
  }

  private ToolRun readingFiles(Tool linter, Path directory, List<String> globs)
      throws IOException, InterruptedException {
    List<ReportFiles> watches = new ArrayList<>();
    for (String glob : globs) {
      watches.add(ReportFiles.watch(directory, glob));
    }
    ToolRun run = linter.run(OutputStream.nullOutputStream());
    Set<Path> written = new TreeSet<>();
    for (int i = 0; i < globs.size(); i++) {
      List<Path> fresh = watches.get(i).written();
      List<Path> stale = watches.get(i).stale();
      if (fresh.isEmpty()) {
        throw run.noReport(
            "wrote no file that matches "
                + globs.get(i)
                + (stale.isEmpty()
                    ? ""
                    : ". "
                        + directory.relativize(stale.get(0))
                        + " is stale: it was there before"));
      }
      written.addAll(fresh);
      stale.forEach(file -> staleFiles.add(directory.relativize(file).toString()));
    }
    long bytes = 0;
    for (Path file : written) {
      bytes += Files.size(file);
    }
    SizeLimits.checkLog(bytes);
    for (Path file : written) {
      try (InputStream input = Files.newInputStream(file)) {
        if (!read(input, run, "in " + directory.relativize(file))) {
          throw run.noReport("left no " + document() + " in " + directory.relativize(file));
        }
      }
    }
    return run;
  }

  private boolean read(InputStream input, ToolRun run, String where) throws IOException {
    return reader.read(
        input, log, problem -> run.failure("in the " + document() + " " + where + ", " + problem));
  }

  private String document() {
    return reader.document().orElse("report");
  }
}
