package dev.phaxkit.phax.run;

import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How far one phase has come. */
final class PhaseState {
  final String id;
  PhaseStep step = PhaseStep.WORKTREE;

  /** The commit that its branch is cut from. Once this is set, the branch is the run's own. */
  @Nullable String base;

  @Nullable String commit;
  @Nullable String session;

  /** The fix turns spent since the gate last stopped the run. */
  int fixTurns;

  /** The findings of the latest gate report, by id. */
  List<String> failingIds = List.of();

  /** What the latest gate attempt has for an agent: what to fix or, once green, optional work. */
  String feedback = "";

  List<GateReport.ReviewNote> review = List.of();

  PhaseState(String id) {
    this.id = id;
  }

  /** Forget all that was true of a worktree that no longer exists. */
  void restart() {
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
    return phase;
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
