package dev.phaxkit.phax.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.config.BriefPush;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.gate.Gate;
import dev.phaxkit.core.plan.Phase;
import dev.phaxkit.core.provider.Answer;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.core.render.BriefRenderer;
import dev.phaxkit.core.render.OrientRenderer;
import dev.phaxkit.phax.agent.Access;
import dev.phaxkit.phax.agent.Agent;
import dev.phaxkit.phax.agent.Turn;
import dev.phaxkit.phax.agent.TurnResult;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One phase's session with its agent. */
final class Conversation {
  private static final List<String> HOOK_COMMANDS =
      List.of("phax orient", "phax architecture", "phax brief");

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

  static Access access(Config config) {
    List<String> commands =
        Stream.concat(config.grantedCommands().stream(), HOOK_COMMANDS.stream())
            .distinct()
            .toList();
    return new Access(config.isUnsafe() ? Access.Mode.UNSAFE : Access.Mode.EDITING, commands);
  }

  /** Send the phase's first prompt. */
  String begin() throws IOException {
    return take(opening());
  }

  /** Send a later prompt. A new session, which has seen nothing, is told the phase first. */
  String goOn(String prompt) throws IOException {
    return take(state.session == null ? opening() + "\n# Where it stands\n\n" + prompt : prompt);
  }

  private String take(String prompt) throws IOException {
    String asked = state.session;
    Path folder = run.folder().newAttempt(state.id, "turn");
    Turn turn =
        new Turn(
            phase.model(),
            phase.effort(),
            access(run.config()),
            worktree,
            asked,
            prompt,
            folder,
            run.config().stateRoot(),
            run.folder().leftovers(),
            // So that a gate command gives the agent what it gives the gate.
            Map.of(Gate.BASE_VARIABLE, tree.request().base()));
    TurnResult reply =
        Agent.take(
            turn,
            session -> {
              state.session = session;
              run.save();
            },
            text -> run.warn(state, text));
    // A session that its agent no longer knows would fail every resume, so it is given up.
    boolean lost =
        reply.status() != TurnResult.Status.DONE && asked != null && !asked.equals(reply.session());
    state.session = lost ? null : reply.session() == null ? asked : reply.session();
    if (!reply.deniedWrites().isEmpty()) {
      run.warn(state, RunRenderer.denied(reply.deniedWrites()));
      state.deniedWrites =
          Stream.concat(state.deniedWrites.stream(), reply.deniedWrites().stream())
              .distinct()
              .toList();
    }
    return reply.orFail(turn);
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
