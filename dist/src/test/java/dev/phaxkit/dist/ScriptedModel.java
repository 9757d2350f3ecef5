package dev.phaxkit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * A server on loopback that a real agent takes for its model. It gives the replies of replies.json
 * in order, and keeps each request. Its main method runs a script beside it, inside an {@link
 * AgentJail}.
 */
final class ScriptedModel {
  static final int PORT = 8765;

  private final Path folder;
  private final Iterator<?> replies;
  private int count;

  private ScriptedModel(Path folder) throws IOException, InvalidJsonException {
    this.folder = folder;
    replies =
        ((List<?>) Json.parseFile(Files.readAllBytes(folder.resolve("replies.json")))).iterator();
  }

  static Object say(String text) {
    return Json.object("text", text);
  }

  static Object call(String tool, Object... keysAndValues) {
    return Json.object("tool", tool, "input", Json.object(keysAndValues));
  }

  static Object rateLimit(long secondsToReset) {
    return Json.object("reset", secondsToReset);
  }

  public static void main(String[] arguments) throws Exception {
    Path folder = Path.of(arguments[0]);
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), PORT), 0);
    server.createContext("/", new ScriptedModel(folder)::answer);
    server.start();
    System.exit(
        new ProcessBuilder("sh", folder.resolve("script.sh").toString())
            .inheritIO()
            .start()
            .waitFor());
  }

  private void answer(HttpExchange exchange) throws IOException {
    String request = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    String path = exchange.getRequestURI().getPath();
    if (!path.equals("/v1/messages") && !path.equals("/v1/responses")) {
      send(exchange, 404, "application/json", "{}");
      return;
    }
    // A request that offers no tool is one of the agent's own errands, such as naming the session.
    boolean isTurn = request.contains("\"tools\":[{");
    Map<?, ?> reply =
        (Map<?, ?>) (isTurn && replies.hasNext() ? replies.next() : say("Nothing more."));
    if (isTurn) {
      Files.writeString(folder.resolve("request-" + ++count), request);
    }
    if (reply.get("reset") instanceof Long seconds) {
      exchange.getResponseHeaders().add("x-should-retry", "false");
      String prefix = "anthropic-ratelimit-unified-";
      exchange.getResponseHeaders().add(prefix + "status", "rejected");
      exchange.getResponseHeaders().add(prefix + "representative-claim", "five_hour");
      exchange
          .getResponseHeaders()
          .add(prefix + "reset", String.valueOf(Instant.now().getEpochSecond() + seconds));
      send(
          exchange,
          429,
          "application/json",
          Json.compact(
              Json.object(
                  "type",
                  "error",
                  "error",
                  Json.object("type", "rate_limit_error", "message", "Too many requests."))));
    } else {
      send(
          exchange,
          200,
          "text/event-stream",
          path.equals("/v1/messages") ? forClaude(reply) : forCodex(reply));
    }
  }

  private String forClaude(Map<?, ?> reply) {
    boolean calls = reply.containsKey("tool");
    Object usage = Json.object("input_tokens", 10_000L, "output_tokens", 1000L);
    Object message =
        Json.object(
            "id",
            "msg_" + count,
            "type",
            "message",
            "role",
            "assistant",
            "model",
            "claude-sonnet-5-5",
            "content",
            List.of(),
            "usage",
            usage);
    Object block =
        calls
            ? Json.object(
                "type",
                "tool_use",
                "id",
                "toolu_" + count,
                "name",
                reply.get("tool"),
                "input",
                Map.of())
            : Json.object("type", "text", "text", "");
    Object delta =
        calls
            ? Json.object(
                "type", "input_json_delta", "partial_json", Json.compact(reply.get("input")))
            : Json.object("type", "text_delta", "text", reply.get("text"));
    return event("message_start", "message", message)
        + event("content_block_start", "index", 0L, "content_block", block)
        + event("content_block_delta", "index", 0L, "delta", delta)
        + event("content_block_stop", "index", 0L)
        + event(
            "message_delta",
            "delta",
            Json.object("stop_reason", calls ? "tool_use" : "end_turn"),
            "usage",
            usage)
        + event("message_stop");
  }

  private String forCodex(Map<?, ?> reply) {
    Object item =
        reply.containsKey("tool")
            ? Json.object(
                "type",
                "function_call",
                "call_id",
                "call_" + count,
                "name",
                reply.get("tool"),
                "arguments",
                Json.compact(reply.get("input")))
            : Json.object(
                "type",
                "message",
                "role",
                "assistant",
                "content",
                List.of(Json.object("type", "output_text", "text", reply.get("text"))));
    Object usage =
        Json.object("input_tokens", 10_000L, "output_tokens", 1000L, "total_tokens", 11_000L);
    return event("response.created", "response", Json.object("id", "resp_" + count))
        + event("response.output_item.done", "item", item)
        + event(
            "response.completed", "response", Json.object("id", "resp_" + count, "usage", usage));
  }

  private static String event(String type, Object... keysAndValues) {
    Map<String, Object> data = Json.object("type", type);
    data.putAll(Json.object(keysAndValues));
    return "event: " + type + "\ndata: " + Json.compact(data).strip() + "\n\n";
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    try (exchange) {
      byte[] bytes = body.getBytes(UTF_8);
      exchange.getResponseHeaders().add("content-type", type);
      exchange.sendResponseHeaders(status, bytes.length);
      exchange.getResponseBody().write(bytes);
    }
  }
}
