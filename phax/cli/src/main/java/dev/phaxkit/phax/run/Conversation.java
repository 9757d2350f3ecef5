package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.IoAction;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.BriefPush;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.process.Interruption;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.BriefRenderer;
import dev.phaxkit.core.render.OrientRenderer;
import dev.phaxkit.phax.agent.Access;
import dev.phaxkit.phax.agent.Activity;
import dev.phaxkit.phax.agent.Agent;
import dev.phaxkit.phax.agent.Turn;
import dev.phaxkit.phax.agent.TurnResult;
import dev.phaxkit.phax.agent.Usage;
import dev.phaxkit.phax.prompt.Prompts;
import dev.phaxkit.phax.review.RunRenderer;
import dev.phaxkit.phax.store.PhaseState;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.orient.OrientRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/** One phase's session with its agent. */
final class Conversation implements Agent.Listener {
  /**
   * How long to wait for a rate limit whose end the agent does not give, and how often in a row.
   */
  private static final Duration BLIND_WAIT = Duration.ofMinutes(10);

  private static final int MAX_WAITS = 36;

  private final Run run;
  private final PhaseState state;
  private final PhaseTree tree;
  private final Phase phase;
  private final Path worktree;

  Conversation(Run run, PhaseState state, PhaseTree tree) {
    this.run = run;
    this.state = state;
    this.tree = tree;
    phase = run.phase(state);
    worktree = run.folder().worktree(state.id);
  }

  /** Send the phase's first prompt. */
  String begin() throws IOException {
    return persist(this::opening);
  }

  /** Send a later prompt. A new session, which has seen nothing, is told the phase first. */
  String goOn(String prompt) throws IOException {
    return persist(
        () -> state.session == null ? opening() + "\n# Where it stands\n\n" + prompt : prompt);
  }

  @Override
  public void onSession(String id) {
    state.session = id;
    run.save();
  }

  @Override
  public void onActivity(Activity activity) {
    if (activity.isAction() || run.options().verbose()) {
      run.progress().line("[" + state.id + "]   " + activity.line());
    }
  }

  @Override
  public void warn(String text) {
    run.warn(state, text);
  }

  /** Take a turn, and again after a lost conversation or, if asked to, a rate limit. */
  private String persist(IoAction<String> prompt) throws IOException {
    for (int waits = 0; ; ) {
      Turn turn = turn(dollarsLeft(), prompt.run());
      TurnResult reply = Agent.take(turn, this);
      record(turn, reply);
      if (reply.status() == TurnResult.Status.CONVERSATION_LOST) {
        warn("the agent has lost the conversation, so a new one is told the whole phase");
      } else if (reply.status() == TurnResult.Status.OUT_OF_MONEY
          && run.options().maxCost().isPresent()) {
        throw costLimitReached();
      } else if (reply.status() == TurnResult.Status.RATE_LIMITED
          && run.options().waits()
          && waits++ < MAX_WAITS) {
        sleepThroughLimit(reply, waits);
      } else {
        return reply.orFail(turn);
      }
    }
  }

  private void sleepThroughLimit(TurnResult reply, int waits) {
    Instant now = Instant.now();
    // The agent's clock may be behind ours, so each further try waits longer past the reset.
    Instant end =
        reply
            .facts()
            .limitResets()
            .map(time -> Collections.max(List.of(time, now)).plusSeconds((long) waits * waits))
            .orElse(now.plus(BLIND_WAIT));
    run.save();
    run.say(
        state,
        state.step,
        "a rate limit was hit, so the turn is tried again " + TurnResult.when(end));
    Interruption.sleep(Duration.between(now, end));
  }

  private OptionalDouble dollarsLeft() {
    OptionalDouble limit = run.options().maxCost();
    if (limit.isEmpty()) {
      return limit;
    }
    double left = limit.getAsDouble() - run.state().usage().dollars();
    if (left <= 0) {
      throw costLimitReached();
    }
    return OptionalDouble.of(left);
  }

  private PhaxException costLimitReached() {
    return new PhaxException(
        ExitCode.INTERACTIVE,
        "the run has cost "
            + Usage.money(run.state().usage().dollars())
            + ", and --max-cost is "
            + Usage.money(run.options().maxCost().orElseThrow()));
  }

  private Turn turn(OptionalDouble dollars, String prompt) throws IOException {
    return new Turn(
        phase.model(),
        phase.effort(),
        Access.inARun(run.config()),
        worktree,
        state.session,
        prompt,
        run.folder().newAttempt(state.id, "turn"),
        run.config().stateRoot(),
        run.folder().leftovers(),
        // So that a gate command gives the agent what it gives the gate.
        Map.of(Gate.BASE_VARIABLE, tree.request().base()),
        new Turn.Limits(run.options().idleLimit(), dollars));
  }

  private void record(Turn turn, TurnResult reply) {
    String asked = turn.session();
    boolean sameSession = asked != null && asked.equals(reply.session());
    // A session that its agent no longer knows would fail every resume, so it is given up.
    boolean keeps = reply.status() == TurnResult.Status.DONE || asked == null || sameSession;
    state.session = !keeps ? null : reply.session() == null ? asked : reply.session();
    TurnResult.Facts facts = reply.facts();
    if (!sameSession) {
      state.sessionUsage = Usage.NONE;
    }
    if (!facts.sessionUsage().equals(Usage.NONE)) {
      state.usage = state.usage.plus(facts.sessionUsage().since(state.sessionUsage));
      state.sessionUsage = facts.sessionUsage();
    }
    if (!facts.deniedWrites().isEmpty()) {
      run.remark(state, RunRenderer.denied(facts.deniedWrites()));
      state.deniedWrites =
          Stream.concat(state.deniedWrites.stream(), facts.deniedWrites().stream())
              .distinct()
              .toList();
    }
    for (String command : facts.deniedCommands()) {
      String text = RunRenderer.deniedCommand(command, turn.access().commands());
      warn(text);
      state.history.add("T" + text.substring(1));
    }
  }

  private String opening() throws IOException {
    GateRequest request = tree.request();
    List<PhaseState> earlier = run.state().before(state);
    return Prompts.phase(
        run.plan(),
        phase,
        run.folder().attempts(state.id, "turn") > state.turnsBeforeRestart,
        Gate.of(run.config(), request.terminal()).steps(),
        List.of(
            previousHandoff(earlier),
            Prompts.protectedSection(run.config()),
            orientation(),
            brief(request),
            earlier.isEmpty() ? "" : earlier.get(0).feedback));
  }

  private String previousHandoff(List<PhaseState> earlier) throws IOException {
    for (PhaseState each : earlier) {
      Path file = run.folder().handoff(each.id);
      if (Files.exists(file)) {
        return Prompts.handoffSection(each.id, new String(Files.readAllBytes(file), UTF_8));
      }
    }
    return "";
  }

  private String orientation() {
    OrientRequest request = new OrientRequest.Index(phase.filesWithOptional());
    return ask(Hooks.ORIENT, provider -> provider.ask(OrientFormat.INDEX_EXCHANGE, request))
        .map(OrientRenderer::promptSection)
        .orElse("");
  }

  private String brief(GateRequest gate) {
    BriefRequest request = new BriefRequest(gate, List.of());
    return ask(Hooks.BRIEF, provider -> provider.ask(BriefFormat.EXCHANGE, request))
        .map(report -> BriefRenderer.promptSection(report, BriefPush.in(run.config())))
        .orElse("");
  }

  private <T> Optional<T> ask(HookSpec hook, Function<DeclaredProvider, Answer<T>> question) {
    Optional<Answer<T>> answer =
        DeclaredProvider.declared(run.config(), hook, worktree).map(question);
    if (answer.orElse(null) instanceof Answer.Failed<T> failed) {
      run.progress().warn(state.id + " goes on without it: " + failed.reason());
      return Optional.empty();
    }
    return answer.map(Answer::orFail);
  }
}
