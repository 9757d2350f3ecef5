package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.checks.AnswerCheck;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.render.ArchitectureRenderer;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

final class ArchitectureProtocol implements Protocol {
  private static final Sample WHOLE = Sample.empty("whole-repository");

  private static final Verdict NO_PARTS =
      Verdict.skipped("No report listed a part, so there is no id or glob to judge.");

  @Override
  public Hook hook() {
    return Hook.ARCHITECTURE;
  }

  @Override
  public List<Sample> samples() {
    return List.of(
        WHOLE,
        Sample.REAL,
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS,
        Sample.PLANNED);
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return ArchitectureFormat.REQUEST.write(new ArchitectureRequest(position.files()));
  }

  @Override
  public List<Check> checks() {
    return List.of(
        Check.of(ProviderRule.STABLE_IDS, ArchitectureProtocol::stableIds),
        Check.of(ProviderRule.PARTS_COVER, this::partsCover),
        Check.of(ProviderRule.GLOB_MATCHES, ArchitectureProtocol::globsMatch));
  }

  @Override
  public List<AnswerCheck> answerChecks() {
    return List.of(
        new AnswerCheck(
            ProviderRule.PORTABLE_GLOB,
            (call, tree) ->
                eachGlob(
                    call,
                    ProviderRule.PORTABLE_GLOB,
                    "Upstream phax refuses these globs:",
                    glob -> glob.chars().anyMatch(c -> c == '`' || Character.isISOControl(c)))));
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    List<Part> parts = parts(answered);
    return List.of(
        new Evidence.Items("part", parts.stream().map(Part::id).toList()),
        new Evidence.Items("glob", globs(parts)));
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return ArchitectureRenderer.render(
        new ArchitectureRequest(asked(accepted)),
        accepted.as(ArchitectureFormat.REPORT),
        ConfigFiles.load(session.repository().workspace()).assignments());
  }

  private static Verdict stableIds(Session session) {
    Set<String> ids = wholeReport(session).stream().map(Part::id).collect(toSet());
    return strongest(
        session.survey().answered(List.of(Sample.REAL, Sample.DIRECTORIES)),
        call ->
            parts(call).isEmpty()
                ? NO_PARTS
                : ProviderRule.STABLE_IDS.unless(
                    "The report for some paths has part ids that the whole repository's lacks:",
                    parts(call).stream().map(Part::id).filter(id -> !ids.contains(id)).toList()));
  }

  private Verdict partsCover(Session session) {
    List<Part> whole = wholeReport(session);
    List<JudgedCall> scoped =
        session.survey().answered(samples()).stream()
            .filter(call -> !asked(call).isEmpty())
            .toList();
    if (whole.isEmpty()) {
      return NO_PARTS;
    }
    if (scoped.isEmpty()) {
      return Verdict.skipped(
          "It answered no request for some paths, so there is no report to compare.");
    }
    if (scoped.stream().allMatch(call -> parts(call).equals(whole))) {
      return Verdict.of(
          Status.PASSED,
          "It lists every part, whatever paths it is asked about. That is legal, but an agent then reads more than it needs.");
    }
    return strongest(scoped, call -> missingParts(call, whole, session.repository()));
  }

  private static Verdict missingParts(JudgedCall call, List<Part> whole, CheckedRepository tree) {
    Set<String> listed = parts(call).stream().map(Part::id).collect(toSet());
    List<Part> omitted = whole.stream().filter(part -> !listed.contains(part.id())).toList();
    GlobIndex index = new GlobIndex(globs(omitted), tree.filesIn(asked(call)));
    List<String> problems = new ArrayList<>();
    for (Part part : omitted) {
      part.globs().stream()
          .flatMap(
              glob ->
                  index
                      .firstMatch(glob)
                      .map(path -> part.id() + ": " + glob + " covers " + path)
                      .stream())
          .findFirst()
          .ifPresent(problems::add);
    }
    return ProviderRule.PARTS_COVER.unless(
        "The report for some paths leaves out parts that cover them in the whole report:",
        problems);
  }

  // Only these two reports are read. One for paths that do not exist yet may well have globs for
  // them.
  private static Verdict globsMatch(Session session) {
    if (session.repository().files().isEmpty()) {
      return Verdict.skipped("The repository has no file for a glob to match.");
    }
    List<JudgedCall> calls = session.survey().answered(List.of(WHOLE, Sample.REAL));
    List<String> globs = calls.stream().flatMap(call -> globs(parts(call)).stream()).toList();
    GlobIndex index = new GlobIndex(globs, session.repository().files());
    return strongest(
        calls,
        call ->
            eachGlob(
                call,
                ProviderRule.GLOB_MATCHES,
                "These globs match no file that git sees:",
                glob -> index.firstMatch(glob).isEmpty()));
  }

  private static Verdict eachGlob(
      JudgedCall call, ProviderRule rule, String summary, Predicate<String> isWrong) {
    List<Problem> problems = new ArrayList<>();
    List<Part> parts = parts(call);
    for (int p = 0; p < parts.size(); p++) {
      List<String> globs = parts.get(p).globs();
      for (int g = 0; g < globs.size(); g++) {
        if (isWrong.test(globs.get(g))) {
          problems.add(new Problem("parts[" + p + "].globs[" + g + "]", globs.get(g)));
        }
      }
    }
    return parts.isEmpty() ? NO_PARTS : rule.unless(summary, problems);
  }

  private static Verdict strongest(List<JudgedCall> calls, Function<JudgedCall, Verdict> check) {
    return calls.stream()
        .map(call -> call.about(check.apply(call)))
        .reduce(Evidence::stronger)
        .orElseThrow();
  }

  private static List<Part> wholeReport(Session session) {
    return parts(session.survey().answered(List.of(WHOLE)).get(0));
  }

  private static List<String> asked(JudgedCall call) {
    return call.request()
        .as(ArchitectureFormat.REQUEST)
        .map(ArchitectureRequest::files)
        .orElse(List.of());
  }

  private static List<Part> parts(JudgedCall call) {
    return call.as(ArchitectureFormat.REPORT).parts();
  }

  private static List<String> globs(List<Part> parts) {
    return parts.stream().flatMap(part -> part.globs().stream()).toList();
  }
}
