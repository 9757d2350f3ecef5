package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.Subject;
import dev.phaxkit.conformance.internal.provider.recorded.Recorder;
import dev.phaxkit.phax.facade.PhaxCheckout;
import dev.phaxkit.phax.facade.PhaxCheckout.ConfiguredCommand;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;

/** Find the providers to check. */
public final class Subjects {
  private static final List<Protocol> PROTOCOLS =
      List.of(
          new ArchitectureProtocol(),
          new OrientProtocol(),
          new ScopesProtocol(),
          new AuditorProtocol(),
          new DiagnosticsProtocol(),
          new BriefProtocol(),
          new GateReportProtocol());

  private Subjects() {}

  public static Protocol protocol(Hook hook) {
    return PROTOCOLS.stream().filter(protocol -> protocol.hook() == hook).findFirst().orElseThrow();
  }

  /** Take a command that no config declares. As a diagnostics step, it gets no request. */
  public static Subject given(Hook hook, List<String> command) {
    return new Subject(protocol(hook), hook.toString(), command, false, hook != Hook.DIAGNOSTICS);
  }

  /** Return the config's providers for some hooks, each of which it must declare, or for all. */
  public static List<Subject> declared(PhaxCheckout workspace, List<Hook> hooks) {
    List<Subject> all = inConfig(workspace);
    for (Hook hook : hooks) {
      if (all.stream().noneMatch(subject -> subject.hook() == hook)) {
        String entry =
            protocol(hook)
                .key()
                .map(key -> "\"" + key.configKey().orElseThrow() + "\"")
                .orElse("a gate step with \"output\": \"" + hook + "\"");
        throw new CannotTestException(
            "no "
                + protocol(hook).noun()
                + " is configured\nDeclare "
                + entry
                + " in phax.json, or give one: --hook "
                + hook
                + " -- COMMAND");
      }
    }
    if (all.isEmpty()) {
      throw new CannotTestException(
          "this repository's config declares no provider, and a gate step is one only if it sets \"output\"\nGive one with --hook HOOK -- COMMAND, or write one with phax-conformance init.");
    }
    return all.stream()
        .filter(subject -> hooks.isEmpty() || hooks.contains(subject.hook()))
        .toList();
  }

  public static List<Subject> inConfig(PhaxCheckout workspace) {
    List<Subject> subjects = new ArrayList<>();
    for (Protocol protocol : PROTOCOLS) {
      String name = protocol.hook().toString();
      List<ConfiguredCommand> commands = workspace.providers(Hooks.withId(name).orElseThrow());
      for (int i = 0; i < commands.size(); i++) {
        subjects.add(declared(protocol, i == 0 ? name : name + "-" + (i + 1), commands.get(i)));
      }
    }
    return subjects;
  }

  // Through a recorder, the kit's own requests would become cases and count as files written.
  private static Subject declared(Protocol protocol, String name, ConfiguredCommand command) {
    return new Subject(
        protocol, name, Recorder.unwrap(command.words()), true, command.getsRequest());
  }
}
