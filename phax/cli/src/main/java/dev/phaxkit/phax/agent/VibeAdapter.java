package dev.phaxkit.phax.agent;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Drive Mistral Vibe. Its stream has no end event, so the verdict is in a file that it exports. */
final class VibeAdapter extends Adapter {
  private static final List<String> FILE_TOOLS = List.of("read_file", "grep", "write_file", "edit");

  /** The one model that is chosen by flags, which Vibe has from 3.1.3. */
  private static final String MODEL_WITH_FLAGS = "mistral-medium-3.5";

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
    } else if (turn.model().equals(MODEL_WITH_FLAGS)) {
      Collections.addAll(words, "--model", turn.model(), "--thinking", turn.effort().toString());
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
    Map<String, Object> tools = new LinkedHashMap<>();
    tools.put("bash", Json.object("permission", "ask", "allowlist", turn.access().commands()));
    // Vibe merges this into the user's config, where a file tool's allowlist would let the agent
    // reach outside its directory. An empty list replaces the user's.
    FILE_TOOLS.forEach(tool -> tools.put(tool, Json.object("allowlist", List.of())));
    return Map.of(
        "VIBE_ACTIVE_MODEL",
        turn.model(),
        "VIBE_TOOLS",
        Json.compact(tools),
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
      note(Activity.Kind.SAYS, message);
    }
  }

  @Override
  boolean hasFinished() {
    return !export().get("outcome").text().isEmpty();
  }

  @Override
  TurnResult reply(Outcome outcome) {
    Event export = export();
    readSession(export.get("session_id"));
    boolean finished = export.get("outcome").is("finished");
    if (finished && outcome.succeeded()) {
      return export.get("config").get("active_model").is("")
          ? failed(false, unknownModel(export), outcome)
          : done(message);
    }
    Event error = export.get("error");
    String reason =
        firstNonBlank(
            error.get("message").text(),
            error.get("code").text(),
            export.get("outcome").text(),
            "it left no readable export.json; phax needs Vibe "
                + (turn.model().equals(MODEL_WITH_FLAGS) ? "3.1.3" : "3.0.3")
                + " or later");
    return failed(error.get("code").is("rate_limit"), finished ? "" : reason, outcome);
  }

  // Vibe reports success after it has silently used its default model in place of an unknown one.
  private String unknownModel(Event export) {
    return "it has no model "
        + turn.model()
        + ", so its default model took the turn. Add a model with that alias to Vibe's config."
        + export.get("warnings").items().stream()
            .map(warning -> " Vibe said: " + warning.text())
            .collect(joining());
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
