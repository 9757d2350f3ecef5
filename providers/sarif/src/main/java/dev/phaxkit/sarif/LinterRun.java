package dev.phaxkit.sarif;

import dev.phaxkit.sarif.log.SarifLog;
import dev.phaxkit.sdk.ReportFiles;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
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

/**
 * A run of the linter that left a readable log.
 *
 * @param staleFiles the files that match {@code --file} but that this run did not write
 */
record LinterRun(ToolRun process, SarifLog log, List<String> staleFiles) {
  /** Run the linter with these paths for {@code {files}}, or throw if it leaves no readable log. */
  static LinterRun of(SarifOptions options, Path directory, List<String> paths, Duration usualLimit)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    for (String word : options.linter()) {
      command.addAll(word.equals(SarifOptions.FILES) ? paths : List.of(word));
    }
    Tool linter = Tool.of(command).in(directory).within(options.timeout().orElse(usualLimit));
    return options.logFiles().isEmpty()
        ? readingStdout(linter)
        : readingFiles(linter, directory, options.logFiles());
  }

  private static LinterRun readingStdout(Tool linter) throws IOException, InterruptedException {
    try (Spool stdout = new Spool()) {
      LinterRun run = unread(linter.run(stdout), List.of());
      if (!run.read(stdout.contents(), "on its stdout")) {
        String hint = ". If it writes one to a file, name that with --file";
        throw run.process.noReport(
            "printed no SARIF log" + (run.process.exitCode() == 0 ? hint : ""));
      }
      return run;
    }
  }

  private static LinterRun readingFiles(Tool linter, Path directory, List<String> globs)
      throws IOException, InterruptedException {
    List<ReportFiles> watches = new ArrayList<>();
    for (String glob : globs) {
      watches.add(ReportFiles.watch(directory, glob));
    }
    LinterRun run = unread(linter.run(OutputStream.nullOutputStream()), new ArrayList<>());
    Set<Path> written = new TreeSet<>();
    for (int i = 0; i < globs.size(); i++) {
      List<Path> fresh = watches.get(i).written();
      List<Path> stale = watches.get(i).stale();
      if (fresh.isEmpty()) {
        throw run.process.noReport(
            "wrote no file that matches "
                + globs.get(i)
                + (stale.isEmpty()
                    ? ""
                    : ". "
                        + directory.relativize(stale.get(0))
                        + " is stale: it was there before"));
      }
      written.addAll(fresh);
      stale.forEach(file -> run.staleFiles.add(directory.relativize(file).toString()));
    }
    long bytes = 0;
    for (Path file : written) {
      bytes += Files.size(file);
    }
    SizeLimits.checkLog(bytes);
    for (Path file : written) {
      try (InputStream input = Files.newInputStream(file)) {
        if (!run.read(input, "in " + directory.relativize(file))) {
          throw run.process.noReport("left no SARIF log in " + directory.relativize(file));
        }
      }
    }
    return run;
  }

  private static LinterRun unread(ToolRun process, List<String> staleFiles) {
    return new LinterRun(process, new SarifLog(SizeLimits::checkResults), staleFiles);
  }

  private boolean read(InputStream input, String where) throws IOException {
    return log.read(
        input, problem -> process.failure("in the SARIF log " + where + ", " + problem));
  }
}
