package dev.phaxkit.layers;

import dev.phaxkit.layers.hooks.Architecture;
import dev.phaxkit.layers.hooks.Auditor;
import dev.phaxkit.layers.hooks.Brief;
import dev.phaxkit.layers.hooks.Checks;
import dev.phaxkit.layers.hooks.Orientation;
import dev.phaxkit.layers.hooks.Scopes;
import dev.phaxkit.layers.model.Repository;
import dev.phaxkit.sdk.Provider;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** Serve every hook for the working tree around a directory. */
final class Hooks {
  private Hooks() {}

  static Provider at(Path directory) {
    Callable<Repository> repository = () -> Repository.around(directory);
    return Provider.architecture(request -> Architecture.report(repository.call(), request))
        .and(
            Provider.orient(
                files -> Orientation.index(repository.call(), files),
                id -> Orientation.expand(repository.call(), id)))
        .and(
            Provider.scopes(
                request -> List.copyOf(Scopes.closed(repository.call(), request.laterPhases()))))
        .and(Provider.planAuditor(request -> Auditor.audit(repository.call(), request.phases())))
        .and(
            Provider.diagnostics(
                () -> Checks.diagnostics(repository.call(), line -> System.err.println(line))))
        .and(Provider.brief(request -> Brief.report(repository.call(), request)))
        .and(Provider.gateReport(request -> Checks.report(repository.call(), request)));
  }
}
