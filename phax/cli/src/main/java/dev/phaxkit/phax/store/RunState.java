package dev.phaxkit.phax.store;

import dev.phaxkit.core.tree.WorktreeOrigin;
import dev.phaxkit.phax.agent.Usage;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All that a run must remember: the content of its run.json. */
public final class RunState {
  public static final int VERSION = 3;

  /** The format that it was read in. It is always written in the newest. */
  public int version = VERSION;

  public final String project;
  public final String name;

  /** The git directory of the repository that it belongs to. */
  public String repository;

  /** The root of the working tree that it was started in. Format version 1 did not record it. */
  public @Nullable String checkout;

  /** The folder of its phax.json, relative to that root. */
  public String configFolder = "";

  /** What PHAX_HOME named when it started, if that was set. */
  public @Nullable String phaxHome;

  /** The id of its gate profile, or null for the config's first. */
  public @Nullable String gateProfile;

  /** The commit that the first phase is cut from. */
  public final String start;

  /** The ref of the branch that it was started on, if there was one. */
  public @Nullable String startBranch;

  public final String created;
  public final List<PhaseState> phases;

  /** Why it stopped by itself. This stays null through a kill. */
  public @Nullable String stopped;

  public RunState(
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

  public void startedIn(WorktreeOrigin origin) {
    checkout = origin.checkout().toString();
    phaxHome = origin.phaxHome().map(Path::toString).orElse(null);
    configFolder = origin.checkout().relativize(origin.configFolder()).toString();
  }

  public String fullName() {
    return project + "." + name;
  }

  public String branch(String phaseId) {
    return branchPrefix(name) + phaseId;
  }

  public static String branchPrefix(String runName) {
    return "phax/" + runName + "--";
  }

  /** Return its name as its folder spells it, which is safe to paste into a shell. */
  public String nameForShell() {
    return RunStore.folderName(project, name);
  }

  public String resumeCommand() {
    return "phax resume " + nameForShell() + " --yes";
  }

  public Usage usage() {
    Usage sum = Usage.NONE;
    for (PhaseState phase : phases) {
      sum = sum.plus(phase.usage);
    }
    return sum;
  }

  /** Return the branch that holds all of its work so far, unless none has been cut yet. */
  public Optional<String> latestBranch() {
    return phases.stream()
        .filter(phase -> phase.base != null)
        .reduce((first, second) -> second)
        .map(phase -> branch(phase.id));
  }

  /** Return the phases before one, the latest first. */
  public List<PhaseState> before(PhaseState phase) {
    List<PhaseState> earlier = new ArrayList<>(phases.subList(0, phases.indexOf(phase)));
    Collections.reverse(earlier);
    return earlier;
  }

  /** Return the first phase that is not done. */
  public Optional<PhaseState> current() {
    return phases.stream().filter(phase -> phase.step != PhaseStep.DONE).findFirst();
  }

  Map<String, Object> write() {
    Map<String, Object> json = Json.object("project", project, "name", name);
    json.putAll(Json.object("repository", repository, "start", start, "created", created));
    json.putAll(
        Json.object("checkout", checkout, "configFolder", configFolder, "phaxHome", phaxHome));
    json.putAll(Json.object("gateProfile", gateProfile, "startBranch", startBranch));
    json.putAll(Json.object("stopped", stopped, "phases", Json.array(phases, PhaseState::write)));
    return json;
  }

  static RunState read(Fields fields) {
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
    state.phaxHome = PhaseState.optional(fields, "phaxHome", Node::text);
    state.startBranch = PhaseState.optional(fields, "startBranch", Node::text);
    return state;
  }
}
