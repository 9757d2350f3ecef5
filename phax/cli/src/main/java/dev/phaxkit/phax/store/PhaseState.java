package dev.phaxkit.phax.store;

import dev.phaxkit.core.gate.guard.CheckChange;
import dev.phaxkit.core.tree.DiffSize;
import dev.phaxkit.core.tree.Git;
import dev.phaxkit.phax.agent.Usage;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How far one phase has come. */
public final class PhaseState {
  public final String id;
  public PhaseStep step = PhaseStep.WORKTREE;

  /** The commit that its branch is cut from. Once this is set, the branch is the run's own. */
  public @Nullable String base;

  /** Its branch's tip once the work was committed. Null until then, and if nothing changed. */
  public @Nullable String commit;

  /** The commits that phax itself made for it, oldest first. */
  public final List<String> ownCommits = new ArrayList<>();

  /** The id of the tree that its gate last passed. */
  public @Nullable String gatedTree;

  /** The commands of that gate, if the worktree then held nothing but that tree. Else empty. */
  public List<String> passedOnTreeAlone = List.of();

  /** A commit that an agent took off the branch, and that a resume merges back in. */
  public @Nullable String dropped;

  /** The commit subject that a person gave in place of the plan's. */
  public @Nullable String subject;

  /** What {@code commands.setup} was when it last ran, and how many of those commands succeeded. */
  public List<String> setup = List.of();

  public int setupDone;

  public @Nullable String session;

  /** How many of its turns belong to attempts that were given up. */
  public int turnsBeforeRestart;

  /** The files that the agent's own permissions kept it from writing. */
  public List<String> deniedWrites = List.of();

  /** What format version 2 knew of the protected paths: which changes were allowed. */
  public Map<String, String> protectedExempt = Map.of();

  /** What format version 2 knew of the protected paths: how they stood at the latest stop. */
  public @Nullable Map<String, String> protectedAtStop;

  /** What the guard found at the latest gate attempt or stop. */
  public List<CheckChange> checkChanges = List.of();

  /** What the guard had found in the files that a person then accepted or edited. */
  public final List<CheckChange> acceptedChanges = new ArrayList<>();

  /** What stayed out of its commit, a line for each reason. */
  public List<String> leftOut = List.of();

  /** The ignored files that its agent wrote, and that the branch may need. */
  public List<String> ignoredWork = List.of();

  /** Whatever else happened in it that a person should know of before merging. */
  public final Set<String> remarks = new LinkedHashSet<>();

  /**
   * What happened in it, in order, for the review: each failed gate, fix turn and denied command.
   */
  public final List<String> history = new ArrayList<>();

  /** What all of its turns used, those of attempts that were given up too. */
  public Usage usage = Usage.NONE;

  /** The running total that its session last reported. */
  public Usage sessionUsage = Usage.NONE;

  /** How long phax has worked on it. */
  public Duration time = Duration.ZERO;

  /** Whether the run is still to stop for a person after its commit. */
  public boolean holds;

  /** Whether this process was told to leave the acceptance provider out. It is not saved. */
  public boolean skipsAcceptance;

  /** The fix turns spent since the gate last stopped the run. */
  public int fixTurns;

  /** The findings of the latest gate report, by id. */
  public List<String> failingIds = List.of();

  /** What the latest gate attempt has for an agent: what to fix or, once green, optional work. */
  public String feedback = "";

  public List<GateReport.ReviewNote> review = List.of();

  public PhaseState(String id) {
    this.id = id;
  }

  /** Measure the commits that phax made, or the whole branch if a person made them all. */
  public DiffSize size(Git git) {
    return DiffSize.of(ownCommits.isEmpty() ? List.of(commit + " " + base) : ownCommits, git);
  }

  /** Forget all that was true of a worktree that no longer exists. */
  public void restart(int turnsSoFar) {
    turnsBeforeRestart = turnsSoFar;
    commit = null;
    gatedTree = null;
    passedOnTreeAlone = List.of();
    setup = List.of();
    setupDone = 0;
    deniedWrites = List.of();
    checkChanges = List.of();
    acceptedChanges.clear();
    leftOut = List.of();
    ignoredWork = List.of();
    remarks.clear();
    history.add("The phase was started again.");
    feedback = "";
    review = List.of();
    session = null;
    fixTurns = 0;
    failingIds = List.of();
  }

  static PhaseState read(Fields fields) {
    PhaseState phase = new PhaseState(fields.get("id").text(matching("phase-\\d\\d")));
    phase.step = fields.get("step").constant(PhaseStep.values());
    Node base = fields.get("base");
    phase.base = phase.step == PhaseStep.WORKTREE ? base.orNull(PhaseState::sha) : sha(base);
    phase.commit = fields.get("commit").orNull(PhaseState::sha);
    phase.session = fields.get("session").orNull(Node::text);
    phase.fixTurns = fields.get("fixTurns").integer(0, Integer.MAX_VALUE);
    phase.failingIds = fields.get("failingIds").texts();
    phase.feedback = fields.get("feedback").string();
    phase.review =
        fields
            .get("review")
            .list(
                item ->
                    item.object(
                        note -> new GateReport.ReviewNote(note.text("owner"), note.text("note"))));
    // Format version 1 has none of the rest.
    fields.find("ownCommits").ifPresent(ids -> phase.ownCommits.addAll(ids.list(PhaseState::sha)));
    phase.gatedTree = optional(fields, "gatedTree", PhaseState::sha);
    phase.dropped = optional(fields, "dropped", PhaseState::sha);
    phase.subject = optional(fields, "subject", Node::text);
    phase.setup = texts(fields, "setup");
    phase.setupDone = count(fields, "setupDone");
    phase.turnsBeforeRestart = count(fields, "turnsBeforeRestart");
    phase.deniedWrites = texts(fields, "deniedWrites");
    phase.protectedExempt =
        fields.find("protectedExempt").map(PhaseState::snapshot).orElse(Map.of());
    phase.protectedAtStop =
        fields.find("protectedAtStop").map(node -> node.orNull(PhaseState::snapshot)).orElse(null);
    // Format version 2 has none of the rest.
    phase.passedOnTreeAlone = texts(fields, "passedOnTreeAlone");
    phase.leftOut = texts(fields, "leftOut");
    phase.ignoredWork = texts(fields, "ignoredWork");
    phase.remarks.addAll(texts(fields, "remarks"));
    phase.history.addAll(texts(fields, "history"));
    phase.usage = fields.find("usage").map(node -> node.object(Usage::read)).orElse(Usage.NONE);
    phase.sessionUsage =
        fields.find("sessionUsage").map(node -> node.object(Usage::read)).orElse(Usage.NONE);
    phase.time = Duration.ofSeconds(count(fields, "seconds"));
    phase.holds = fields.find("holds").map(Node::bool).orElse(false);
    phase.checkChanges = list(fields, "checkChanges", CheckChange::read);
    phase.acceptedChanges.addAll(list(fields, "acceptedChanges", CheckChange::read));
    return phase;
  }

  private static List<String> texts(Fields fields, String key) {
    return fields.find(key).map(Node::texts).orElse(List.of());
  }

  private static <T> List<T> list(Fields fields, String key, Function<Fields, T> reader) {
    return fields.find(key).map(node -> node.list(item -> item.object(reader))).orElse(List.of());
  }

  private static Map<String, String> snapshot(Node node) {
    return node.object(paths -> paths.each(Node::text));
  }

  static @Nullable String optional(Fields fields, String key, Function<Node, String> reader) {
    return fields.find(key).map(node -> node.orNull(reader)).orElse(null);
  }

  private static int count(Fields fields, String key) {
    return fields.find(key).map(node -> node.integer(0, Integer.MAX_VALUE)).orElse(0);
  }

  Object write() {
    Map<String, Object> json = Json.object("id", id, "step", step.toString());
    json.putAll(Json.object("base", base, "commit", commit, "session", session));
    json.putAll(Json.object("fixTurns", (long) fixTurns, "failingIds", failingIds));
    json.putAll(
        Json.object(
            "feedback",
            feedback,
            "review",
            Json.array(review, note -> Json.object("owner", note.owner(), "note", note.note()))));
    json.putAll(Json.object("ownCommits", ownCommits, "gatedTree", gatedTree, "dropped", dropped));
    json.putAll(Json.object("subject", subject, "setup", setup, "setupDone", (long) setupDone));
    json.putAll(Json.object("turnsBeforeRestart", (long) turnsBeforeRestart));
    json.putAll(Json.object("deniedWrites", deniedWrites));
    json.putAll(
        Json.object(
            "leftOut", leftOut, "ignoredWork", ignoredWork, "remarks", List.copyOf(remarks)));
    json.putAll(
        Json.object(
            "history", history, "usage", usage.json(), "sessionUsage", sessionUsage.json()));
    json.putAll(Json.object("seconds", time.toSeconds(), "holds", holds));
    json.put("passedOnTreeAlone", passedOnTreeAlone);
    json.put("checkChanges", Json.array(checkChanges, CheckChange::json));
    json.put("acceptedChanges", Json.array(acceptedChanges, CheckChange::json));
    return json;
  }

  static String sha(Node node) {
    return node.text(matching("[0-9a-f]{40,64}"));
  }

  /** Check a value that goes into a path or onto git's command line. */
  static Function<String, Optional<String>> matching(String pattern) {
    return text -> text.matches(pattern) ? Optional.empty() : Optional.of("must match " + pattern);
  }
}
