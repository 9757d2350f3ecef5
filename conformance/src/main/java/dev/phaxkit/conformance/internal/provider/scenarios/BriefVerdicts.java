package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.schemas.brief.Due;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judge the brief provider against one scenario. */
final class BriefVerdicts {

  private BriefVerdicts() {}

  /**
   * Compare its findings with those expected.
   *
   * @param alone whether the scenario is for no gate step, so that the brief must report everything
   */
  static Verdict findings(ProviderObservations brief, boolean alone) {
    SeenAnswer answer = brief.withChange();
    if (!answer.isAnswered()) {
      return brief.unanswered(answer, ScenarioRule.BRIEF);
    }
    List<Expectation> expected = brief.scenario().expectations();
    FindingComparison comparison = brief.compare();
    List<String> problems = new ArrayList<>(comparison.problems());
    List<Expectation> missing = missing(brief, alone);
    for (Expectation each : missing) {
      problems.add(
          isNamed(each, answer)
              ? "Missing: the brief names %s for this file, but does not report %s."
                  .formatted(each.rule(), each)
              : "Missing: the brief does not report " + each + ".");
    }
    if (!missing.isEmpty()) {
      problems.addAll(MissedFindings.explain(brief, missing));
    }
    expected.forEach(each -> problems.addAll(dueProblems(each, answer.findings())));
    if (problems.isEmpty()
        && !expected.isEmpty()
        && expected.stream().noneMatch(comparison::accountsFor)) {
      return Verdict.skipped("The brief names none of the scenario's rules for these files.");
    }
    return answer.about(ScenarioRule.BRIEF.unless(problems));
  }

  /** Return the expected findings that it has to report and does not, provided that it answered. */
  static List<Expectation> missing(ProviderObservations brief, boolean alone) {
    SeenAnswer answer = brief.withChange();
    FindingComparison comparison = brief.compare();
    return brief.scenario().expectations().stream()
        .filter(each -> answer.isAnswered() && !comparison.accountsFor(each))
        .filter(
            each ->
                alone
                    || each.due() != null
                    || isNamed(each, answer)
                    || answer.findings().stream()
                        .anyMatch(each.onLine(Expectation.ANY_LINE)::isMetBy))
        .toList();
  }

  static Optional<Verdict> sibling(ProviderObservations brief) {
    return brief.find(ScenarioCall.SIBLINGS).map(answer -> sibling(brief, answer));
  }

  private static Verdict sibling(ProviderObservations brief, SeenAnswer answer) {
    if (!answer.isAnswered()) {
      return answer.call().isFailure()
          ? brief.unanswered(answer, ScenarioRule.SIBLING)
          : Verdict.skipped(
              "The provider declines paths that do not exist: " + answer.whyUnanswered());
    }
    List<SeenFinding> findings = located(brief);
    String asked = Text.firstFew(siblings(brief), 4);
    return answer.about(
        ScenarioRule.SIBLING.unless(
            answer.findings().stream()
                .filter(held -> findings.stream().anyMatch(held::isSameRuleAndFile))
                .map(
                    held ->
                        "A brief for the siblings %s holds %s, which lies under none of them."
                            .formatted(asked, held))
                .toList()));
  }

  static Optional<Verdict> otherRequests(ProviderObservations brief) {
    String folders = "for " + Text.firstFew(folders(brief), 4) + ", outside a phase,";
    Optional<Verdict> aboutFolders =
        brief
            .find(ScenarioCall.FOLDERS)
            .map(answer -> holdsAll(brief, located(brief), folders, answer));
    return aboutFolders
        .filter(Verdict::isFinding)
        .or(
            () ->
                brief
                    .find(ScenarioCall.PHASE_FILES)
                    .map(
                        answer ->
                            holdsAll(
                                brief,
                                planned(brief),
                                "for the phase's own files (files is null)",
                                answer)))
        .or(() -> aboutFolders);
  }

  /** Return the scenario's findings that have a line in one of its files. */
  static List<SeenFinding> located(ProviderObservations brief) {
    List<String> files = brief.scenario().files();
    return brief.drawnOnLines().stream().filter(finding -> files.contains(finding.file())).toList();
  }

  static List<SeenFinding> planned(ProviderObservations brief) {
    List<String> files = brief.scenario().position().files();
    return located(brief).stream().filter(finding -> files.contains(finding.file())).toList();
  }

  static List<String> folders(ProviderObservations brief) {
    return located(brief).stream().map(finding -> folderOf(finding.file())).distinct().toList();
  }

  /** Return names that start like the findings' files and folders, and are not above them. */
  static List<String> siblings(ProviderObservations brief) {
    List<SeenFinding> findings = located(brief);
    return findings.stream()
        .flatMap(finding -> Stream.of(folderOf(finding.file()), finding.file()))
        .flatMap(path -> Stream.of(path.replaceFirst(".$", ""), path + "2"))
        .filter(path -> TreeFiles.faultOf(path).isEmpty())
        .filter(path -> findings.stream().noneMatch(finding -> isWithin(finding.file(), path)))
        .distinct()
        .toList();
  }

  private static Verdict holdsAll(
      ProviderObservations brief, List<SeenFinding> findings, String asked, SeenAnswer answer) {
    if (answer.call().isFailure()) {
      return brief.unanswered(answer, ScenarioRule.BRIEF_REQUESTS);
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

  private static boolean isNamed(Expectation expected, SeenAnswer answer) {
    return answer.call().as(BriefFormat.REPORT).rules().stream()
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
