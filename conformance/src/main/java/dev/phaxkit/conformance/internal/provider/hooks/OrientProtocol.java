package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Diffs;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Request;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.conformance.internal.provider.checks.CommonChecks;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class OrientProtocol implements Protocol {
  private static final int MOST_EXPANDED = 500;
  private static final String UNKNOWN = "no-such-row-in-any-provider";

  @Override
  public Hook hook() {
    return Hook.ORIENT;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.of(Hooks.ORIENT);
  }

  @Override
  public Format<?> requestFormat() {
    return OrientFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    return List.of(
        Sample.REAL,
        Sample.PLANNED_AND_OPTIONAL,
        Sample.empty("no-files"),
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS);
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    return OrientFormat.REQUEST.write(new OrientRequest.Index(scenario.files()));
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
  public String render(JudgedCall reply, Session session) {
    return answerFormat(OrientFormat.INDEX, reply.request().json(), requireNonNull(reply.answer()))
            .equals(OrientFormat.INDEX)
        ? PhaxOutput.orientIndex(reply.as(OrientFormat.INDEX))
        : PhaxOutput.orientExpansion(reply.as(OrientFormat.EXPANSION));
  }

  private Verdict rowsExpand(Session session) {
    List<OrientRow> rows =
        session.accepted(samples()).stream()
            .flatMap(reply -> reply.as(OrientFormat.INDEX).stream())
            .distinct()
            .toList();
    if (rows.isEmpty()) {
      return Verdict.skipped(
          "It listed no row for any path, so there is none to expand. Try a path that has one, with --plan or call --request.");
    }
    Verdict warning = Verdict.passed();
    for (OrientRow row : rows.subList(0, Math.min(rows.size(), MOST_EXPANDED))) {
      JudgedCall reply = session.ask(expand(row.id()));
      if (reply.isFailure()) {
        return reply.verdict();
      }
      warning = warning.isFinding() ? warning : reply.about(compare(row, reply));
    }
    return warning.isFinding() || rows.size() <= MOST_EXPANDED
        ? warning
        : Verdict.of(
            Status.PASSED,
            "The first " + MOST_EXPANDED + " of " + rows.size() + " rows were expanded.");
  }

  private static Verdict compare(OrientRow listed, JudgedCall reply) {
    String subject = "The listed row " + Text.quote(listed.id());
    Optional<OrientRow> expanded =
        reply.isAccepted()
            ? reply.as(OrientFormat.EXPANSION).map(OrientNote::row)
            : Optional.empty();
    if (expanded.isEmpty()) {
      return ProviderRule.ROWS_EXPAND.broken(
          subject
              + (reply.isAccepted()
                  ? " expands to null."
                  : " does not expand.\n" + reply.summary()));
    }
    return expanded.get().equals(listed)
        ? CommonChecks.unknownKeys(reply)
        : ProviderRule.ROWS_EXPAND
            .broken(subject + " expands to another row.")
            .withDiff(Diffs.unified("row", pretty(listed), pretty(expanded.get())));
  }

  private static Verdict unknownId(Session session) {
    session.ordinary();
    JudgedCall reply = session.ask(expand(UNKNOWN));
    if (reply.isFailure() || (reply.isAccepted() && reply.as(OrientFormat.EXPANSION).isEmpty())) {
      return reply.verdict();
    }
    return reply.about(
        ProviderRule.UNKNOWN_ID.broken(
            reply.isAccepted()
                ? "An unknown id expands to a row."
                : "An unknown id is declined.\n" + reply.summary()));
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
