package dev.phaxkit.conformance.internal.provider.recorded;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.phax.facade.Phax;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One saved exchange.
 *
 * @param request the request as JSON, its text if it was not JSON, or JSON null if there was none
 * @param golden the exit code, the answer or raw stdout, and the rendering; empty until it has one
 */
public record RecordedCase(Hook hook, Object request, Map<String, Object> golden) {
  static final String EXIT_CODE = "exitCode";
  static final String ANSWER = "answer";
  static final String STDOUT = "stdout";
  static final String RENDERING = "rendering";
  private static final int VERSION = 1;

  /** Keep only a request, such as one that a provider fails on. */
  public static RecordedCase of(Hook hook, Request request) {
    Object json = request.json();
    return new RecordedCase(
        hook,
        json instanceof Map<?, ?> ? json : request.text().isBlank() ? Json.NULL : request.text(),
        Map.of());
  }

  /** Return it with what a call gave as its golden. */
  RecordedCase answered(JudgedCall reply, Session session) {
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
      seen.put(RENDERING, List.of(Phax.withoutTrailingNewlines(rendering).split("\n", -1)));
    }
    return new RecordedCase(hook, request, seen);
  }

  /** Return it with one field of its answer elided, and so without a rendering. */
  RecordedCase eliding(String field) {
    if (!(golden.get(ANSWER) instanceof Map<?, ?> answer) || !answer.containsKey(field)) {
      return this;
    }
    Map<Object, Object> elided = new LinkedHashMap<>(answer);
    elided.put(field, Elisions.ANY_VALUE);
    return new RecordedCase(
        hook, request, Json.object(EXIT_CODE, golden.get(EXIT_CODE), ANSWER, elided));
  }

  Request asRequest() {
    if (request instanceof String text) {
      return Request.raw(text);
    }
    return request.equals(Json.NULL) ? Request.NONE : Request.of(request);
  }

  /** Return this golden wherever it holds for another's, and the other's values elsewhere. */
  RecordedCase updatedTo(RecordedCase seen) {
    Map<String, Object> merged = Elisions.mergeFields(golden, seen.golden);
    // A value that is elided in the answer would otherwise have to be elided a second time.
    boolean answerElides = !Objects.equals(merged.get(ANSWER), seen.golden.get(ANSWER));
    if (answerElides
        && Objects.equals(merged.get(ANSWER), golden.get(ANSWER))
        && !Elisions.isIn(golden.getOrDefault(RENDERING, ""))) {
      merged.compute(RENDERING, (key, actual) -> golden.get(key));
    }
    return new RecordedCase(hook, request, merged);
  }

  String text() {
    Map<String, Object> json = Json.object("version", VERSION, "hook", hook, "request", request);
    json.putAll(golden);
    return Json.pretty(json);
  }

  static RecordedCase read(Fields fields) {
    fields.get("version").integer(VERSION, VERSION);
    Map<String, Object> golden = Json.object();
    fields.find(EXIT_CODE).ifPresent(code -> golden.put(EXIT_CODE, (long) code.integer(-1, 255)));
    fields.find(ANSWER).ifPresent(answer -> golden.put(ANSWER, answer.raw()));
    fields.find(STDOUT).ifPresent(text -> golden.put(STDOUT, text.string()));
    fields.find(RENDERING).ifPresent(lines -> golden.put(RENDERING, lines.list(Node::string)));
    return new RecordedCase(
        fields.get("hook").constant(Hook.values()), fields.get("request").raw(), golden);
  }
}
