package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.ReleaseSpan;
import dev.phaxkit.conformance.internal.UpstreamReleases;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.checks.DocumentChecks;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.report.CallReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Judge saved answers, and show every problem at once.",
    footer = {
      "",
      "Examples:",
      "  phax-conformance validate --release 0.21.0.. answers/*.json",
      "  phax-conformance validate --hook orient rows.json"
    })
final class ValidateDocumentCommand implements KitCommand {
  @Option(
      names = "--hook",
      paramLabel = "HOOK",
      description =
          "One of: ${COMPLETION-CANDIDATES}. By default, the one that each answer's $schema names.")
  @Nullable Hook hook;

  @Option(
      names = "--release",
      paramLabel = "RELEASE",
      description = "Judge as upstream: X.Y.Z, latest, all, or a range. Repeatable.")
  List<ReleaseSpan> releases = new ArrayList<>();

  @Option(names = "--strict", description = "Make a warning fail.")
  boolean strict;

  @Parameters(
      paramLabel = "FILE",
      description = "The answers, or - for stdin, which is the default.")
  List<Path> files = new ArrayList<>();

  @Override
  public int run(Console console) {
    boolean refused = false;
    boolean unjudged = false;
    for (Path file : files.isEmpty() ? List.of(Path.of("-")) : files) {
      try {
        refused |= !isAccepted(file, console);
      } catch (CannotTestException e) {
        console.terminal().fail("phax-conformance: " + e.getMessage(), List.of());
        unjudged = true;
      }
    }
    return refused ? 1 : unjudged ? 2 : 0;
  }

  private boolean isAccepted(Path file, Console console) {
    byte[] answer = console.read(file);
    Protocol protocol = Subjects.protocol(hook == null ? hookOf(answer, file) : hook);
    Map<String, Judge> judges = judges(protocol);
    if (judges.isEmpty()) {
      throw new CannotTestException(
          file + " was not judged: none of those releases has the hook " + protocol.hook());
    }
    boolean accepted = true;
    for (Map.Entry<String, Judge> judge : judges.entrySet()) {
      JudgedCall reply = judge.getValue().judgeSaved(answer);
      Verdict verdict = DocumentChecks.verdict(reply, judge.getValue());
      String label =
          (files.size() > 1 ? Text.escapeControls(file.toString()) + ": " : "")
              + (judges.size() > 1 ? judge.getKey() + ": " : "");
      console.terminal().print(label + CallReport.conclusion(reply, verdict));
      accepted &= verdict.status() != Status.FAILED && !(strict && verdict.isFinding());
    }
    return accepted;
  }

  /** Return a judge for each stretch of the releases, by the stretch. */
  private Map<String, Judge> judges(Protocol protocol) {
    if (releases.isEmpty()) {
      return Map.of("", new Judge(protocol, Dialect.THIS_PHAX));
    }
    Map<String, Judge> judges = new LinkedHashMap<>();
    for (ReleaseSpan stretch :
        ReleaseSpan.stretches(
            releases, release -> UpstreamReleases.stateOf(List.of(protocol.spec()), release))) {
      Judge judge = new Judge(protocol, new Dialect.Upstream(stretch.first()));
      if (!stretch.isRange() || judge.absence().isEmpty()) {
        judges.put(stretch.toString(), judge);
      }
    }
    return judges;
  }

  /** A gate report is taken for a gate step's, which is judged as an acceptance provider's is. */
  private static Hook hookOf(byte[] answer, Path file) {
    Object json;
    try {
      json = Json.parseFile(answer);
    } catch (InvalidJsonException e) {
      throw new CannotTestException(
          file + " is not valid JSON, so it names no hook: " + e.reason());
    }
    Optional<String> format =
        json instanceof Map<?, ?> fields && fields.get(Stamp.KEY) instanceof String url
            ? Stamp.parse(url).map(Stamp::format)
            : Optional.empty();
    return Stream.of(Hook.values())
        .filter(
            each ->
                Subjects.protocol(each).spec().eras().stream()
                    .flatMap(era -> era.exchanges().stream())
                    .anyMatch(exchange -> format.equals(Optional.of(exchange.answer().name()))))
        .findFirst()
        .orElseThrow(
            () ->
                new CannotTestException(
                    file + " has no $schema that names a hook's answer: give --hook"));
  }
}
