package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judge the brief provider against one scenario. */
final class BriefCases {
  private final Trial brief;
  private final boolean judgedAlone;
  private final Rehearsal rehearsal;
  private final Once<Verdict> otherRequests = new Once<>(this::askInOtherWays);

  /**
   * Prepare the cases.
   *
   * @param judgedAlone whether the scenario is for no gate step, so the brief must report
   *     everything
   */
  BriefCases(Trial brief, boolean judgedAlone, Rehearsal rehearsal) {
    this.brief = brief;
    this.judgedAlone = judgedAlone;
    this.rehearsal = rehearsal;
  }

  /** Build a request: outside a phase if that is null, and for the phase's own files if none. */
  static Request request(@Nullable GateRequest phase, List<String> files) {
    return Request.of(BriefFormat.REQUEST.write(new BriefRequest(phase, files)));
  }

  Verdict findings() {
    SeenAnswer answer = brief.first();
    if (!answer.isAnswered()) {
      return GateCases.unanswered(answer, ScenarioRule.BRIEF, rehearsal);
    }
    List<Expectation> expected = brief.stage().expectations();
    List<BriefReport.Rule> rules = answer.call().as(BriefFormat.REPORT).rules();
    FindingComparison comparison = brief.compare();
    List<String> problems = new ArrayList<>(comparison.problems());
    List<Expectation> missing =
        expected.stream()
            .filter(
                each ->
                    judgedAlone
                        || each.due() != null
                        || isNamed(each, rules)
                        || answer.findings().stream()
                            .anyMatch(each.onLine(Expectation.ANY_LINE)::isMetBy))
            .filter(each -> !comparison.accountsFor(each))
            .toList();
    for (Expectation each : missing) {
      problems.add(
          isNamed(each, rules)
              ? "Missing: the brief names "
                  + each.rule()
                  + " for this file, but does not report "
                  + each
                  + "."
              : "Missing: the brief does not report " + each + ".");
    }
    if (!missing.isEmpty()) {
      problems.addAll(Silence.explain(brief, missing, rehearsal));
    }
    expected.forEach(each -> problems.addAll(dueProblems(each, answer.findings())));
    if (problems.isEmpty()
        && !expected.isEmpty()
        && expected.stream().noneMatch(comparison::accountsFor)) {
      return Verdict.skipped("The brief names none of the scenario's rules for these files.");
    }
    return answer.about(ScenarioRule.BRIEF.unless(problems));
  }

  /** Ask about names that start like the findings' files and folders, and are not above them. */
  Verdict sibling() {
    List<SeenFinding> findings = located();
    List<String> siblings =
        findings.stream()
            .flatMap(finding -> Stream.of(folderOf(finding.file()), finding.file()))
            .flatMap(path -> Stream.of(path.replaceFirst(".$", ""), path + "2"))
            .filter(path -> TreeFiles.faultOf(path).isEmpty())
            .filter(path -> findings.stream().noneMatch(finding -> isWithin(finding.file(), path)))
            .distinct()
            .toList();
    Stage stage = brief.stage();
    SeenAnswer answer = stage.withChange(() -> brief.probe(request(stage.gateRequest(), siblings)));
    if (!answer.isAnswered()) {
      return answer.call().isFailure()
          ? GateCases.unanswered(answer, ScenarioRule.SIBLING, rehearsal)
          : Verdict.skipped(
              "The provider declines paths that do not exist: " + answer.whyUnanswered());
    }
    List<String> problems = new ArrayList<>();
    for (SeenFinding held : answer.findings()) {
      if (findings.stream().anyMatch(held::isSameRuleAndFile)) {
        problems.add(
            "A brief for the siblings %s holds %s, which lies under none of them."
                .formatted(Text.firstFew(siblings, 4), held));
      }
    }
    return answer.about(ScenarioRule.SIBLING.unless(problems));
  }

  Verdict otherRequests() {
    return otherRequests.get();
  }

  private Verdict askInOtherWays() {
    List<SeenFinding> findings = located();
    Stage stage = brief.stage();
    List<String> folders =
        findings.stream().map(finding -> folderOf(finding.file())).distinct().toList();
    Verdict aboutFolders =
        holdsAll(
            findings,
            "for " + Text.firstFew(folders, 4) + ", outside a phase,",
            stage.withChange(() -> brief.call(request(null, folders))));
    List<SeenFinding> planned =
        findings.stream()
            .filter(finding -> stage.position().files().contains(finding.file()))
            .toList();
    return aboutFolders.isFinding() || planned.isEmpty()
        ? aboutFolders
        : holdsAll(
            planned,
            "for the phase's own files (files is null)",
            stage.withChange(() -> brief.call(request(stage.gateRequest(), List.of()))));
  }

  private Verdict holdsAll(List<SeenFinding> findings, String asked, SeenAnswer answer) {
    if (answer.call().isFailure()) {
      return GateCases.unanswered(answer, ScenarioRule.BRIEF_REQUESTS, rehearsal);
    }
    return answer.about(
        ScenarioRule.BRIEF_REQUESTS.unless(
            answer.isAnswered()
                ? findings.stream()
                    .filter(
                        finding -> answer.findings().stream().noneMatch(finding::isSameRuleAndFile))
                    .map(finding -> "The brief " + asked + " lacks " + finding + ".")
                    .toList()
                : List.of("The brief " + asked + " is declined: " + answer.whyUnanswered())));
  }

  /** Return the scenario's findings that have a line in one of its files, or skip the case. */
  private List<SeenFinding> located() {
    List<SeenFinding> findings =
        brief.drawn().stream()
            .filter(finding -> finding.line() > 0 && brief.stage().files().contains(finding.file()))
            .toList();
    if (findings.isEmpty()) {
      throw Halt.skip("Not tried: the brief reports no finding on a line of the scenario's files.");
    }
    return findings;
  }

  private static List<String> dueProblems(Expectation expected, List<SeenFinding> findings) {
    Due due = expected.due();
    return findings.stream()
        .filter(finding -> due != null && expected.isMetBy(finding) && finding.due() != due)
        .map(
            finding ->
                "Wrong due: the brief gives %s as due %s, not %s."
                    .formatted(
                        finding,
                        Optional.ofNullable(finding.due()).map(Json::word).orElse("null"),
                        Json.word(requireNonNull(due))))
        .toList();
  }

  private static boolean isNamed(Expectation expected, List<BriefReport.Rule> rules) {
    return rules.stream()
        .filter(rule -> rule.rule().equals(expected.rule()))
        .flatMap(rule -> rule.files().stream())
        .anyMatch(path -> isWithin(expected.file(), path.replaceFirst("/$", "")));
  }

  private static boolean isWithin(String file, String path) {
    return file.equals(path) || file.startsWith(path + "/");
  }

  /** Return a file's folder or, for a file at the root, the file itself. */
  private static String folderOf(String file) {
    return file.contains("/") ? file.substring(0, file.lastIndexOf('/')) : file;
  }
}
