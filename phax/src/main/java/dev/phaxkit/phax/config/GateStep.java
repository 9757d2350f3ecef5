package dev.phaxkit.phax.config;

import dev.phaxkit.schemas.internal.json.Fields;
import java.util.List;

/** One step of a gate profile. */
public record GateStep(
    Command command, Surface surface, Firing firing, Output output, boolean getsGateRequest) {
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
    LOG,
    DIAGNOSTICS,
    GATE_REPORT
  }

  static GateStep read(Fields step) {
    return new GateStep(
        Command.read(step.get("command")),
        step.find("surface").map(n -> n.constant(Surface.values())).orElse(Surface.LOCAL),
        step.find("firing").map(n -> n.constant(Firing.values())).orElse(Firing.EVERY_PHASE),
        step.find("output").map(n -> n.constant(Output.values())).orElse(Output.LOG),
        step.find("input").flatMap(n -> n.oneOf(List.of("gate-request"))).isPresent());
  }
}
