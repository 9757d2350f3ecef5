package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.CallBudget;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.recorded.Recorder;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.Declaration;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the providers to check. */
public final class Subjects {
  private static final List<Protocol> PROTOCOLS =
      List.of(
          new ArchitectureProtocol(),
          new OrientProtocol(),
          new ScopesProtocol(),
          new AuditorProtocol(),
          new DiagnosticsProtocol(),
          new BriefProtocol(),
          new GateReportProtocol(),
          new AcceptanceProtocol());

  private Subjects() {}

  public static Protocol protocol(Hook hook) {
    return PROTOCOLS.stream().filter(protocol -> protocol.hook() == hook).findFirst().orElseThrow();
  }

  public static Session session(Caller caller, Dialect dialect) {
    return new Session(protocol(caller.subject().hook()), caller, dialect, CallBudget.USUAL);
  }

  /** Take a command that no config declares. It gets a request if its hook defines one. */
  public static Subject given(Hook hook, List<String> command) {
    HookSpec spec = protocol(hook).spec();
    return new Subject(
        hook,
        spec,
        spec.id(),
        command,
        false,
        spec.requestUse() != HookSpec.RequestUse.NOT_DEFINED);
  }

  /**
   * Return the providers that the config declares.
   *
   * @param hooks the hooks wanted, each of which must be declared, or none to take every provider
   * @param releases the upstream releases to judge as. A key that one of them uses for a hook
   *     counts too.
   */
  public static List<Subject> declared(
      Workspace workspace, List<Hook> hooks, List<Release> releases) {
    List<Subject> all = inConfig(workspace, releases);
    for (Hook hook : hooks) {
      if (all.stream().noneMatch(subject -> subject.hook() == hook)) {
        HookSpec spec = protocol(hook).spec();
        String entry =
            spec.configKey()
                .map(Text::quote)
                .orElse("a gate step with \"output\": \"" + spec.id() + "\"");
        throw new CannotTestException(
            "no %s is configured\nDeclare %s in phax.json, or give one: --hook %s -- COMMAND"
                .formatted(spec.noun(), entry, hook));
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

  /**
   * Tell whether a provider of the config is this step's. One provider may be in several profiles.
   */
  public static boolean isStep(Subject subject, GateStep step) {
    return step.output().hook().equals(Optional.of(subject.spec()))
        && step.getsGateRequest() == subject.getsRequest()
        && Recorder.unwrap(step.command().words()).equals(subject.command());
  }

  public static List<Subject> inConfig(Workspace workspace) {
    return inConfig(workspace, List.of());
  }

  /**
   * Say which providers the config declares only under a key that none of these releases has, and
   * how to check them.
   */
  public static List<String> underFormerKeys(Workspace workspace, List<Release> releases) {
    List<Subject> checked = inConfig(workspace, releases);
    List<String> remarks = new ArrayList<>();
    for (HookSpec spec : Hooks.ALL) {
      for (Era era : spec.eras()) {
        era.formerKey()
            .filter(key -> checked.stream().noneMatch(subject -> subject.spec().equals(spec)))
            .filter(key -> ConfigFiles.load(workspace).unusedCommand(key).isPresent())
            .ifPresent(
                key ->
                    remarks.add(
                        "The command under \"%s\" is checked only as a release that has that key, such as --release %s."
                            .formatted(key, era.from())));
      }
    }
    return remarks;
  }

  private static List<Subject> inConfig(Workspace workspace, List<Release> releases) {
    Config config = ConfigFiles.load(workspace);
    List<Subject> subjects = new ArrayList<>();
    for (Protocol protocol : PROTOCOLS) {
      HookSpec spec = protocol.spec();
      List<ConfiguredCommand> commands = commands(config, spec, releases);
      for (int i = 0; i < commands.size(); i++) {
        // Through a recorder, the kit's own requests would become cases and count as files written.
        List<String> words = Recorder.unwrap(commands.get(i).words());
        String name = i == 0 ? spec.id() : spec.id() + "-" + (i + 1);
        subjects.add(
            new Subject(protocol.hook(), spec, name, words, true, commands.get(i).getsRequest()));
      }
    }
    return subjects;
  }

  private static List<ConfiguredCommand> commands(
      Config config, HookSpec spec, List<Release> releases) {
    if (spec.configKey().isEmpty()) {
      return config.stepsAnswering(spec).stream()
          .map(step -> new ConfiguredCommand(step.command().words(), step.getsGateRequest()))
          .distinct()
          .toList();
    }
    Optional<String> formerKey =
        releases.stream()
            .flatMap(
                release -> spec.era(new Dialect.Upstream(release)).flatMap(Era::formerKey).stream())
            .findFirst();
    return config
        .hook(spec)
        .map(Declaration::command)
        .or(() -> formerKey.flatMap(config::unusedCommand))
        .map(command -> new ConfiguredCommand(command.words(), true))
        .stream()
        .toList();
  }

  private record ConfiguredCommand(List<String> words, boolean getsRequest) {}
}
