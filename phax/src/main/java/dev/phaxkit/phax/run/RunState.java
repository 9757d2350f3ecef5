package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.phax.ExitCode;
import dev.phaxkit.phax.PhaxException;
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
import org.jspecify.annotations.Nullable;

/** All that a run must remember: the content of its run.json. */
final class RunState {
  private static final long VERSION = 1;

  final String project;
  final String name;

  /** The git directory of the repository that it belongs to. */
  String repository;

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
    Map<String, Object> json = Json.object("version", VERSION, "project", project, "name", name);
    json.putAll(Json.object("repository", repository, "start", start, "created", created));
    json.putAll(Json.object("stopped", stopped, "phases", Json.array(phases, PhaseState::write)));
    return Json.pretty(json).getBytes(UTF_8);
  }

  static RunState decode(byte[] bytes, Path file) {
    Object json;
    try {
      json = Json.parseFile(bytes);
    } catch (InvalidJsonException e) {
      throw damaged(file, e.reason());
    }
    if (json instanceof Map<?, ?> map
        && map.get("version") instanceof Long found
        && found > VERSION) {
      throw new PhaxException(
          ExitCode.FAILURE,
          file
              + " is in format version "
              + found
              + ", and this phax reads version "
              + VERSION
              + ": use a newer phax");
    }
    Reading<RunState> reading =
        Reading.of(json, UnknownKeys.REFUSED, root -> root.object(RunState::read));
    return reading.value().orElseThrow(() -> damaged(file, reading.problems().get(0).toString()));
  }

  static PhaxException damaged(Path file, String why) {
    return new PhaxException(
        ExitCode.FAILURE,
        file + " is damaged: " + why,
        List.of("Repair it, or remove the run with phax clean, which keeps its branches."));
  }

  private static RunState read(Fields fields) {
    fields.get("version").integer(1, 1);
    RunState state =
        new RunState(
            fields.text("project"),
            fields.get("name").text(PhaseState.matching(Slugs.PATTERN)),
            fields.text("repository"),
            PhaseState.sha(fields.get("start")),
            fields.text("created"),
            fields.get("phases").nonEmptyList(phase -> phase.object(PhaseState::read)));
    state.stopped = fields.get("stopped").orNull(Node::string);
    return state;
  }
}
