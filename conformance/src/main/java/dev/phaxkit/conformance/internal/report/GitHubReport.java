package dev.phaxkit.conformance.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.Documents;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turn the JSON report of a check into a GitHub job's summary and annotations. */
public final class GitHubReport {
  // Together these keep the summary under GitHub's limit of 1 MiB, past which it is dropped.
  private static final int MOST_ENTRIES = 50;
  private static final int MOST_CHARACTERS = 2_000;

  private record Entry(String id, Status status, String text) {}

  private final Path workspace;
  private final Path repository;
  private final StringBuilder summary = new StringBuilder();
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
    Files.write(
        variable("GITHUB_STEP_SUMMARY"), report.summary.toString().getBytes(UTF_8), CREATE, APPEND);
    System.out.writeBytes(report.annotations.toString().getBytes(UTF_8));
    System.out.flush();
  }

  private static Path variable(String name) {
    return Path.of(requireNonNull(System.getenv(name), name));
  }

  private void addRefusal(String reason) {
    summary.append("## phax-conformance: could not test\n\n").append(codeBlock(reason));
    annotate("error", "phax-conformance could not test", Optional.empty(), reason);
  }

  private GitHubReport addRun(Fields run) {
    int exitCode = run.get("exitCode").integer(0, 2);
    List<Entry> entries = run.get("cases").list(each -> each.object(GitHubReport::readEntry));
    List<String> notes = run.get("notes").texts();
    summary
        .append("## phax-conformance: ")
        .append(List.of("conforms", "does not conform", "could not test").get(exitCode))
        .append(run.get("partial").bool() ? " (some cases were filtered out)" : "")
        .append("\n\n")
        .append(
            Stream.of(Status.values())
                .map(status -> having(status, entries).size() + " " + Json.word(status))
                .collect(Collectors.joining(", ", "", ".\n\n")));
    run.ignoreRest();
    if (!notes.isEmpty()) {
      summary.append(codeBlock(String.join("\n", notes)));
    }
    addFindings("Failed", "error", having(Status.FAILED, entries));
    addFindings("Warned", "warning", having(Status.WARNED, entries));
    addSkipped(having(Status.SKIPPED, entries));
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

  private void addFindings(String heading, String level, List<Entry> findings) {
    if (!findings.isEmpty()) {
      summary.append("### ").append(heading).append("\n\n");
    }
    for (Entry finding : findings.subList(0, Math.min(MOST_ENTRIES, findings.size()))) {
      summary.append(codeBlock(finding.id() + "\n" + finding.text()));
      annotate(level, finding.id(), fileOf(finding), finding.text());
    }
    if (findings.size() > MOST_ENTRIES) {
      summary.append(Text.andMore(findings.size() - MOST_ENTRIES)).append(" in the log.\n\n");
    }
  }

  private void addSkipped(List<Entry> skipped) {
    if (!skipped.isEmpty()) {
      String reasons =
          skipped.stream()
              .map(entry -> entry.id() + ": " + entry.text().lines().findFirst().orElse(""))
              .collect(Collectors.joining("\n"));
      summary.append("### Skipped\n\n").append(codeBlock(reasons));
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
        .append("::" + escapeMessage(Text.clip(message.strip(), MOST_CHARACTERS)) + "\n");
  }

  private static String escapeMessage(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String escapeProperty(String text) {
    return escapeMessage(text).replace(":", "%3A").replace(",", "%2C");
  }

  /** The fence is longer than any run of backticks in the text, so the text cannot close it. */
  private static String codeBlock(String text) {
    String shown = Text.clip(text.strip(), MOST_CHARACTERS);
    String fence = "```";
    while (shown.contains(fence)) {
      fence += "`";
    }
    return fence + "text\n" + shown + "\n" + fence + "\n\n";
  }
}
