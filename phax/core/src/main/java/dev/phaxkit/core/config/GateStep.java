package dev.phaxkit.core.config;

import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Fields;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One step of a gate profile. */
public record GateStep(
    Command command,
    Surface surface,
    Firing firing,
    Output output,
    boolean getsGateRequest,
    List<PartialCommand> partial) {
  /** A label for what a step looks at. */
  public enum Surface {
    LOCAL,
    STRUCTURAL,
    PRODUCT
  }

  /** Which phases run a step. */
  public enum Firing {
    EVERY_PHASE,
    TERMINAL
  }

  /** What a step prints. */
  public enum Output {
    LOG(null),
    DIAGNOSTICS(Hooks.DIAGNOSTICS),
    GATE_REPORT(Hooks.GATE_REPORT);

    @SuppressWarnings("ImmutableEnumChecker") // A hook never changes once Hooks has made it.
    private final @Nullable HookSpec hook;

    Output(@Nullable HookSpec hook) {
      this.hook = hook;
    }

    /** Return the hook whose answer the step prints. A log step has none. */
    public Optional<HookSpec> hook() {
      return Optional.ofNullable(hook);
    }
  }

  static GateStep read(Fields step) {
    return new GateStep(
        Command.read(step.get("command")),
        step.find("surface").map(n -> n.constant(Surface.values())).orElse(Surface.LOCAL),
        step.find("firing").map(n -> n.constant(Firing.values())).orElse(Firing.EVERY_PHASE),
        step.find("output").map(n -> n.constant(Output.values())).orElse(Output.LOG),
        step.find("input").flatMap(n -> n.oneOf(List.of("gate-request"))).isPresent(),
        step.find("partial").map(n -> n.object(PartialCommand::read)).orElse(List.of()));
  }
}
