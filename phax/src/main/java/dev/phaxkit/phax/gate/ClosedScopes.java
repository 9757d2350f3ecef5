package dev.phaxkit.phax.gate;

import dev.phaxkit.phax.config.Config;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which scopes are closed at a gate. */
public sealed interface ClosedScopes {
  String NO_PROVIDER =
      "no scope provider is configured to say when it is due: add \"scopes\" to phax.json";

  /** The last phase closes them all. */
  record All() implements ClosedScopes {}

  /** The scope provider named these. */
  record Some(Set<String> scopes) implements ClosedScopes {}

  /** It is not the last phase, and no scope provider was asked. */
  record Unknown() implements ClosedScopes {}

  /**
   * Find out for one attempt. The provider is asked only if one of the steps can use its answer.
   */
  static Answer<ClosedScopes> at(
      GateRequest request, List<GateStep> steps, Config config, Path root) {
    if (request.terminal()) {
      return new Answer.Given<>(new All());
    }
    Optional<DeclaredProvider> provider = DeclaredProvider.declared(config, Hooks.SCOPES, root);
    if (provider.isEmpty()
        || steps.stream().noneMatch(step -> step.output() == GateStep.Output.DIAGNOSTICS)) {
      return new Answer.Given<>(new Unknown());
    }
    return provider
        .get()
        .ask(ScopesFormat.EXCHANGE, new ScopesRequest(request.phase(), request.phases()))
        .map(closed -> new Some(new HashSet<>(closed)));
  }

  /** Return those of some scopes that are known to be open. */
  default List<String> openAmong(List<String> scopes) {
    return this instanceof Some closed
        ? scopes.stream().filter(scope -> !closed.scopes().contains(scope)).distinct().toList()
        : List.of();
  }
}
