package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Check;
import dev.phaxkit.conformance.internal.provider.checks.Evidence;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Sample;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.render.OrientRenderer;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class OrientProtocol implements Protocol {
  private static final String UNKNOWN = "no-such-row-in-any-provider";
  private static final int FEWEST_EXPANDED = 2;

  /** Unlike the other hooks, orient is told of a phase's optional files too. */
  private static final Sample PLANNED =
      new Sample(
          "planned",
          Sample.Paths.OTHER,
          repository ->
              List.of(
                  PlanPosition.of(
                      repository.planWithOptionalFiles().stream()
                          .flatMap(List::stream)
                          .distinct()
                          .toList())));

  @Override
  public Hook hook() {
    return Hook.ORIENT;
  }

  @Override
  public List<Sample> samples() {
    return List.of(
        Sample.REAL,
        PLANNED,
        Sample.NO_FILES,
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS);
  }

  /** More is folded than for other hooks, which leaves calls for expanding rows. */
  @Override
  public List<Sample> foldedSamples() {
    return List.of(
        Sample.MISSING, Sample.DIRECTORIES, PLANNED, Sample.NON_ASCII, Sample.MANY_PATHS);
  }

  @Override
  public Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return OrientFormat.REQUEST.write(new OrientRequest.Index(position.files()));
  }

  @Override
  public Format<?> answerFormat(Format<?> usual, Object request, Object answer) {
    return (request.equals(Json.NULL) ? has(answer, "row") : has(request, "expand"))
        ? OrientFormat.EXPANSION
        : OrientFormat.INDEX;
  }

  @Override
  public Optional<Request> followUp(JudgedCall index) {
    return Optional.of(
        expand(
            index.as(OrientFormat.INDEX).stream().map(OrientRow::id).findFirst().orElse(UNKNOWN)));
  }

  @Override
  public List<Check> checks() {
    return List.of(
        Check.of(ProviderRule.ROWS_EXPAND, this::rowsExpand),
        Check.of(ProviderRule.UNKNOWN_ID, OrientProtocol::unknownId));
  }

  @Override
  public int callsOfOwnChecks() {
    return FEWEST_EXPANDED + 1;
  }

  @Override
  public List<Evidence.Items> contents(JudgedCall answered) {
    return List.of(
        new Evidence.Items("row", isIndex(answered) ? answered.as(OrientFormat.INDEX) : List.of()));
  }

  @Override
  public String render(JudgedCall accepted, Session session) {
    return isIndex(accepted)
        ? OrientRenderer.index(accepted.as(OrientFormat.INDEX))
        : OrientRenderer.expansion(accepted.as(OrientFormat.EXPANSION));
  }

  private boolean isIndex(JudgedCall accepted) {
    return answerFormat(
            OrientFormat.INDEX, accepted.request().json(), requireNonNull(accepted.answer()))
        .equals(OrientFormat.INDEX);
  }

  private Verdict rowsExpand(Session session) {
    List<OrientRow> rows =
        session.survey().answered(samples()).stream()
            .flatMap(call -> call.as(OrientFormat.INDEX).stream())
            .distinct()
            .toList();
    if (rows.isEmpty()) {
      return Verdict.skipped(
          "It listed no row for any path, so there is none to expand. Try a path that has one, with --plan or call --request.");
    }
    List<OrientRow> chosen = Sample.evenlySpaced(rows, session.survey().callsLeft() - 1);
    Verdict warning = Verdict.passed();
    for (OrientRow row : chosen) {
      JudgedCall call = session.ask(expand(row.id()));
      if (call.isFailure()) {
        return call.verdict();
      }
      warning = warning.isFinding() ? warning : call.about(compare(row, call));
    }
    return warning.isFinding() || chosen.size() == rows.size()
        ? warning
        : Verdict.of(
            Status.PASSED,
            "%s of the %s rows were expanded. --generate N expands up to N more."
                .formatted(chosen.size(), rows.size()));
  }

  private static Verdict compare(OrientRow listed, JudgedCall call) {
    String subject = "The listed row " + Text.quote(listed.id());
    Optional<OrientRow> expanded =
        call.isAccepted() ? call.as(OrientFormat.EXPANSION).map(OrientNote::row) : Optional.empty();
    if (expanded.isEmpty()) {
      return ProviderRule.ROWS_EXPAND.broken(
          subject
              + (call.isAccepted() ? " expands to null." : " does not expand.\n" + call.summary()));
    }
    return expanded.get().equals(listed)
        ? Verdict.passed()
        : ProviderRule.ROWS_EXPAND
            .broken(subject + " expands to another row.")
            .withDiff(Diffs.unified("row", pretty(listed), pretty(expanded.get())));
  }

  private static Verdict unknownId(Session session) {
    session.ordinary();
    JudgedCall call = session.ask(expand(UNKNOWN));
    if (call.isFailure() || (call.isAccepted() && call.as(OrientFormat.EXPANSION).isEmpty())) {
      return call.verdict();
    }
    return call.about(
        ProviderRule.UNKNOWN_ID.broken(
            call.isAccepted()
                ? "An unknown id expands to a row."
                : "An unknown id is declined.\n" + call.summary()));
  }

  private static Request expand(String id) {
    return Request.of(OrientFormat.REQUEST.write(new OrientRequest.Expand(id)));
  }

  private static String pretty(OrientRow row) {
    return Json.pretty(OrientFormat.INDEX.write(List.of(row)));
  }

  private static boolean has(Object json, String key) {
    return json instanceof Map<?, ?> object && object.containsKey(key);
  }
}
