package dev.phaxkit.conformance.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Documents;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Turn the JSON report of a check into a GitHub job's annotations. */
public final class GitHubReport {
  /** GitHub shows this many annotations of each kind for a step, and drops the rest in silence. */
  private static final int MOST_ANNOTATIONS = 10;

  private record Entry(String id, Status status, String text) {}

  private final Path workspace;
  private final Path repository;

  private final StringBuilder annotations = new StringBuilder();

  private GitHubReport(Path workspace, Path repository) {
    this.workspace = workspace;
    this.repository = repository;
  }

  /**
   * Take the report's path, the path of the check's stderr and the repository's root. There is no
   * report if the check stopped before its first case, and then stderr has the reason.
   */
  public static void main(String[] args) throws IOException {
    Path json = Path.of(args[0]);
    GitHubReport report =
        new GitHubReport(variable("GITHUB_WORKSPACE").toRealPath(), Path.of(args[2]));
    if (Files.exists(json)) {
      Documents.read(Files.readAllBytes(json), args[0], report::addRun);
    } else {
      report.addRefusal(new String(Files.readAllBytes(Path.of(args[1])), UTF_8));
    }

    System.out.writeBytes(report.annotations.toString().getBytes(UTF_8));
    System.out.flush();
  }

  private static Path variable(String name) {
    return Path.of(requireNonNull(System.getenv(name), name));
  }

  private void addRefusal(String reason) throws IOException {
    String summary = "## phax-conformance: could not test\n\n" + MarkdownReport.codeBlock(reason);
    Files.write(variable("GITHUB_STEP_SUMMARY"), summary.getBytes(UTF_8), CREATE, APPEND);
    annotate("error", "phax-conformance could not test", Optional.empty(), reason);
  }

  private GitHubReport addRun(Fields run) {
    int exitCode = run.get("exitCode").integer(0, 2);
    List<Entry> entries = run.get("cases").list(each -> each.object(GitHubReport::readEntry));
    run.ignoreRest();
    addFindings("error", having(Status.FAILED, entries));
    addFindings("warning", having(Status.WARNED, entries));
    if (exitCode != 0 && having(Status.FAILED, entries).isEmpty()) {
      annotate("error", "phax-conformance", Optional.empty(), "Nothing was tested: see the log.");
    }
    return this;
  }

  private static Entry readEntry(Fields entry) {
    List<String> lines = new ArrayList<>(List.of(entry.get("message").string()));
    for (String label : List.of("Fix", "Replay", "Rule")) {
      String value = entry.get(label.toLowerCase(Locale.ROOT)).string();
      if (!value.isEmpty()) {
        lines.add(label + ": " + value);
      }
    }
    Entry read =
        new Entry(
            entry.text("id"),
            entry.get("status").constant(Status.values()),
            String.join("\n", lines));
    entry.ignoreRest();
    return read;
  }

  private static List<Entry> having(Status status, List<Entry> entries) {
    return entries.stream().filter(entry -> entry.status() == status).toList();
  }

  private void addFindings(String level, List<Entry> findings) {
    int shown = findings.size() > MOST_ANNOTATIONS ? MOST_ANNOTATIONS - 1 : findings.size();
    findings
        .subList(0, shown)
        .forEach(finding -> annotate(level, finding.id(), fileOf(finding), finding.text()));
    if (shown < findings.size()) {
      annotate(
          level,
          (findings.size() - shown) + " more cases",
          Optional.empty(),
          findings.stream()
              .skip(shown)
              .map(Entry::id)
              .collect(joining("\n", "See the job's summary for:\n", "")));
    }
  }

  /**
   * Return the file to annotate: a scenario's own, or else the config that declares the provider.
   */
  private Optional<Path> fileOf(Entry finding) {
    String[] id = finding.id().split("/", -1);
    Stream<String> scenario =
        id[0].equals("scenario") && id.length > 1
            ? Stream.of(".yaml", ".yml").map(suffix -> "phax-scenarios/" + id[1] + suffix)
            : Stream.empty();
    return Stream.concat(scenario, Stream.of("phax.json"))
        .map(repository::resolve)
        .filter(file -> Files.exists(file) && file.startsWith(workspace))
        .findFirst()
        .map(workspace::relativize);
  }

  private void annotate(String level, String title, Optional<Path> file, String message) {
    annotations
        .append("::" + level + " title=" + escapeProperty(title))
        .append(file.map(path -> ",file=" + escapeProperty(path.toString())).orElse(""))
        .append(
            "::"
                + escapeMessage(Text.clip(message.strip(), MarkdownReport.MOST_CHARACTERS))
                + "\n");
  }

  private static String escapeMessage(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String escapeProperty(String text) {
    return escapeMessage(text).replace(":", "%3A").replace(",", "%2C");
  }
}
