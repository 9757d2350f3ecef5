package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.tree.RunOrigin;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that a run must remember: the content of its run.json. */
final class RunState {
  static final int VERSION = 2;

  /** The format that it was read in. It is always written in the newest. */
  int version = VERSION;

  final String project;
  final String name;

  /** The git directory of the repository that it belongs to. */
  String repository;

  /** The root of the working tree that it was started in. Format version 1 did not record it. */
  @Nullable String checkout;

  /** The folder of its phax.json, relative to that root. */
  String configFolder = "";

  /** The id of its gate profile, or null for the config's first. */
  @Nullable String gateProfile;

  /** The commit that the first phase is cut from. */
  final String start;

  final String created;
  final List<PhaseState> phases;

  /** Why it stopped by itself. This stays null through a kill. */
  @Nullable String stopped;

  RunState(
      String project,
      String name,
      String repository,
      String start,
      String created,
      List<PhaseState> phases) {
    this.project = project;
    this.name = name;
    this.repository = repository;
    this.start = start;
    this.created = created;
    this.phases = List.copyOf(phases);
  }

  void startedIn(RunOrigin origin) {
    checkout = origin.checkout().toString();
    configFolder = origin.checkout().relativize(origin.configFolder()).toString();
  }

  String fullName() {
    return project + "." + name;
  }

  String branch(String phaseId) {
    return branchPrefix(name) + phaseId;
  }

  static String branchPrefix(String runName) {
    return "phax/" + runName + "--";
  }

  /** Return the first phase that is not done. */
  Optional<PhaseState> current() {
    return phases.stream().filter(phase -> phase.step != PhaseStep.DONE).findFirst();
  }

  byte[] encode() {
    Map<String, Object> json =
        Json.object("version", (long) VERSION, "project", project, "name", name);
    json.putAll(Json.object("repository", repository, "start", start, "created", created));
    json.putAll(Json.object("checkout", checkout, "configFolder", configFolder));
    json.putAll(Json.object("gateProfile", gateProfile));
    json.putAll(Json.object("stopped", stopped, "phases", Json.array(phases, PhaseState::write)));
    return Json.pretty(json).getBytes(UTF_8);
  }

  static RunState decode(byte[] bytes, Path file) {
    return parse(bytes, file, VERSION, RunState::read);
  }

  /** Read one of a run's JSON files, whose {@code version} may be at most the one given. */
  static <T> T parse(byte[] bytes, Path file, int newest, Function<Fields, T> reader) {
    Object json;
    try {
      json = Json.parseFile(bytes);
    } catch (InvalidJsonException e) {
      throw damaged(file, e.reason());
    }
    if (json instanceof Map<?, ?> map
        && map.get("version") instanceof Long found
        && found > newest) {
      throw new PhaxException(
          ExitCode.FAILURE,
          file
              + " is in format version "
              + found
              + ", and this phax reads up to version "
              + newest
              + ": use a newer phax");
    }
    Function<Fields, T> versioned =
        fields -> {
          fields.get("version").integer(1, newest);
          return reader.apply(fields);
        };
    Reading<T> reading = Reading.of(json, UnknownKeys.REFUSED, root -> root.object(versioned));
    return reading.value().orElseThrow(() -> damaged(file, reading.problems().get(0).toString()));
  }

  static PhaxException damaged(Path file, String why) {
    return new PhaxException(
        ExitCode.FAILURE,
        file + " is damaged: " + why,
        List.of("Repair it, or remove the run with phax clean, which keeps its branches."));
  }

  private static RunState read(Fields fields) {
    RunState state =
        new RunState(
            fields.text("project"),
            fields.get("name").text(PhaseState.matching(Slugs.PATTERN)),
            fields.text("repository"),
            PhaseState.sha(fields.get("start")),
            fields.text("created"),
            fields.get("phases").nonEmptyList(phase -> phase.object(PhaseState::read)));
    state.stopped = fields.get("stopped").orNull(Node::string);
    state.version = fields.get("version").integer(1, VERSION);
    state.checkout = PhaseState.optional(fields, "checkout", Node::text);
    state.configFolder = fields.find("configFolder").map(Node::string).orElse("");
    state.gateProfile = PhaseState.optional(fields, "gateProfile", Node::string);
    return state;
  }
}
