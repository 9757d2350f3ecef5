package dev.phaxkit.phax.agent;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Drive Mistral Vibe. Its stream has no end event, so the verdict is in a file that it exports. */
final class VibeAdapter extends Adapter {
  private String message = "";

  VibeAdapter(Turn turn) {
    super(turn);
  }

  @Override
  List<String> arguments() {
    List<String> words = new ArrayList<>(List.of("-p", "--output", "streaming"));
    Collections.addAll(words, "--output-dir", exports().toString());
    Collections.addAll(words, "--workdir", turn.directory().toString(), "--agent", agent());
    tools().forEach(tool -> Collections.addAll(words, "--enabled-tools", tool));
    if (turn.session() != null) {
      Collections.addAll(words, "--resume", turn.session());
    }
    return words;
  }

  @Override
  void prepare() throws IOException {
    Files.createDirectory(exports());
  }

  @Override
  Map<String, String> environment() {
    if (turn.access().mode() == Access.Mode.UNSAFE) {
      return Map.of("VIBE_ACTIVE_MODEL", turn.model());
    }
    Object bash = Json.object("permission", "ask", "allowlist", turn.access().commands());
    return Map.of(
        "VIBE_ACTIVE_MODEL",
        turn.model(),
        "VIBE_TOOLS",
        Json.compact(Json.object("bash", bash)),
        "VIBE_BYPASS_TOOL_PERMISSIONS",
        "false",
        "VIBE_OUTSIDE_WORKDIR",
        "deny");
  }

  @Override
  void read(Event event) {
    readSession(event.get("sessionId"));
    if (event.isA("message") && event.get("role").is("assistant")) {
      message =
          event.get("content").items().stream()
              .filter(block -> block.isA("text"))
              .map(block -> block.get("text").text())
              .collect(joining());
    }
  }

  @Override
  TurnResult reply(Outcome outcome) {
    Event export = export();
    readSession(export.get("session_id"));
    boolean finished = export.get("outcome").is("finished");
    if (finished && outcome.succeeded()) {
      return done(message);
    }
    Event error = export.get("error");
    String reason =
        Stream.of(error.get("message"), error.get("code"), export.get("outcome"))
            .map(Event::text)
            .filter(text -> !text.isBlank())
            .findFirst()
            .orElse("it left no readable export.json, as releases before 3.0.3 do not");
    return failed(error.get("code").is("rate_limit"), finished ? "" : reason, outcome);
  }

  private Event export() {
    try (InputStream file = Files.newInputStream(exports().resolve("export.json"))) {
      return Event.parse(file.readNBytes(Json.MAX_BYTES));
    } catch (IOException e) {
      return Event.NONE;
    }
  }

  private Path exports() {
    return turn.folder().resolve("export");
  }

  private String agent() {
    return switch (turn.access().mode()) {
      case READ_ONLY -> "ask";
      case EDITING -> "accept-edits";
      case UNSAFE -> "auto-approve";
    };
  }

  private List<String> tools() {
    return switch (turn.access().mode()) {
      case READ_ONLY ->
          turn.access().commands().isEmpty()
              ? List.of("read_file", "grep")
              : List.of("read_file", "grep", "bash");
      case EDITING -> List.of("read_file", "grep", "write_file", "edit", "bash");
      case UNSAFE -> List.of();
    };
  }
}
