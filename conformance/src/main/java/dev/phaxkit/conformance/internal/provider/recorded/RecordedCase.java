package dev.phaxkit.conformance.internal.provider.recorded;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.golden.ElisionSyntax;
import dev.phaxkit.conformance.internal.golden.GoldenMerge;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.Markdown;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One saved exchange.
 *
 * @param request the request as JSON, its text if it was not JSON, or JSON null if there was none
 * @param golden the exit code, the answer or raw stdout, and the rendering. It is empty in a case
 *     that was saved from a generated request, until an update fills it in.
 */
public record RecordedCase(Hook hook, Object request, Map<String, Object> golden) {
  static final String EXIT_CODE = "exitCode";
  static final String ANSWER = "answer";
  static final String STDOUT = "stdout";
  static final String RENDERING = "rendering";

  /** Version 2 adds escapes. A case that needs none is still written as version 1. */
  private static final int NEWEST_VERSION = 2;

  /** Make a case that has only a request, such as one that a provider fails on. */
  public static RecordedCase of(Hook hook, Request request) {
    Object json = request.json();
    return new RecordedCase(
        hook,
        json instanceof Map<?, ?> ? json : request.text().isBlank() ? Json.NULL : request.text(),
        Map.of());
  }

  /** Return this case with a golden that matches exactly what a call gave. */
  RecordedCase answered(JudgedCall reply, Session session) {
    return withGolden(ElisionSyntax.RECORDED.literalOf(observe(reply, session)));
  }

  /** Return what a call gave, under the keys that a golden has. */
  static Map<String, Object> observe(JudgedCall reply, Session session) {
    Map<String, Object> seen = Json.object(EXIT_CODE, (long) reply.exitCode());
    if (reply.exitCode() == 0
        || session.subject().spec().nonZeroExit() == HookSpec.NonZeroExit.STILL_REPORTS) {
      try {
        seen.put(ANSWER, Json.parse(reply.outcome().stdout()));
      } catch (InvalidJsonException e) {
        seen.put(STDOUT, reply.outcome().stdoutText());
      }
    }
    String rendering =
        session.subject().spec().answerDescribesTree()
            ? ""
            : session.protocol().output(reply, session);
    if (!rendering.isEmpty()) {
      seen.put(RENDERING, List.of(Markdown.withoutTrailingNewlines(rendering).split("\n", -1)));
    }
    return seen;
  }

  /**
   * Return this case with one field of its answer elided. The rendering is dropped, since it shows
   * that field.
   */
  RecordedCase eliding(String field) {
    if (!(golden.get(ANSWER) instanceof Map<?, ?> answer) || !answer.containsKey(field)) {
      return this;
    }
    Map<Object, Object> elided = new LinkedHashMap<>(answer);
    elided.put(field, ElisionSyntax.ANY_VALUE);
    return new RecordedCase(
        hook, request, Json.object(EXIT_CODE, golden.get(EXIT_CODE), ANSWER, elided));
  }

  Request asRequest() {
    if (request instanceof String text) {
      return Request.raw(text);
    }
    return request.equals(Json.NULL) ? Request.NONE : Request.of(request);
  }

  /**
   * Bring the golden up to date with what a call gave, keeping the elisions that still match. The
   * result equals this case if the golden matches.
   */
  RecordedCase updatedTo(Map<String, Object> seen) {
    RecordedCase updated = withGolden(merge(seen).merged());
    // The rendering shows the value that the answer elides. So it is compared only if it has an
    // elision of its own.
    Object answer = golden.getOrDefault(ANSWER, "");
    if (ElisionSyntax.RECORDED.isIn(answer)
        && answer.equals(updated.golden.get(ANSWER))
        && !ElisionSyntax.RECORDED.isIn(golden.getOrDefault(RENDERING, ""))) {
      updated.golden.compute(RENDERING, (key, actual) -> golden.get(key));
    }
    return updated;
  }

  /** Name the elisions that an update to what a call gave cannot keep. */
  List<String> elisionsLostTo(Map<String, Object> seen) {
    return merge(seen).lostElisions();
  }

  /** Tell whether the golden holds something that the provider printed, as a decline's does not. */
  boolean hasAnswer() {
    return golden.containsKey(ANSWER) || golden.containsKey(STDOUT);
  }

  private GoldenMerge merge(Map<String, Object> seen) {
    return new GoldenMerge(ElisionSyntax.RECORDED, golden, seen);
  }

  private RecordedCase withGolden(Object fields) {
    Map<String, Object> copy = Json.object();
    ((Map<?, ?>) fields).forEach((key, value) -> copy.put(key.toString(), value));
    return new RecordedCase(hook, request, copy);
  }

  String text() {
    int version = ElisionSyntax.hasEscape(golden) ? NEWEST_VERSION : 1;
    Map<String, Object> json = Json.object("version", version, "hook", hook, "request", request);
    json.putAll(golden);
    return Json.pretty(json);
  }

  static RecordedCase read(Fields fields) {
    int version = fields.get("version").integer(1, NEWEST_VERSION);
    Map<String, Object> golden = Json.object();
    fields.find(EXIT_CODE).ifPresent(code -> golden.put(EXIT_CODE, (long) code.integer(-1, 255)));
    fields.find(ANSWER).ifPresent(answer -> golden.put(ANSWER, answer.raw()));
    fields.find(STDOUT).ifPresent(text -> golden.put(STDOUT, text.string()));
    fields.find(RENDERING).ifPresent(lines -> golden.put(RENDERING, lines.list(Node::string)));
    RecordedCase saved =
        new RecordedCase(
            fields.get("hook").constant(Hook.values()), fields.get("request").raw(), golden);
    return version == 1 ? saved.withGolden(ElisionSyntax.fromVersion1(golden)) : saved;
  }
}
