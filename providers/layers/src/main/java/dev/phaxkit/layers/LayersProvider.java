package dev.phaxkit.layers;

import dev.phaxkit.layers.hooks.ArchitectureHook;
import dev.phaxkit.layers.hooks.AuditorHook;
import dev.phaxkit.layers.hooks.BriefHook;
import dev.phaxkit.layers.hooks.Checks;
import dev.phaxkit.layers.hooks.Orientation;
import dev.phaxkit.layers.hooks.ScopesHook;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.sdk.Provider;
import dev.phaxkit.sdk.WorkTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/** Serve every hook for the working tree around a directory. */
final class LayersProvider {
  private LayersProvider() {}

  static Provider at(Path directory) {
    return of(() -> Codebase.around(directory));
  }

  /** Answer one call. The request and the rules are read while git lists the tree. */
  static void serve(Path directory, String[] args) throws IOException {
    WorkTree workTree = WorkTree.around(directory);
    FutureTask<Tree> listing = new FutureTask<>(() -> Tree.of(workTree));
    new Thread(listing).start();
    of(() -> Codebase.open(RulesFile.read(workTree.root()), resultOf(listing))).serve(args);
  }

  private static <T> T resultOf(FutureTask<T> task) throws IOException, InterruptedException {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof IOException failure) {
        throw failure;
      }
      throw e.getCause() instanceof RuntimeException failure
          ? failure
          : new IllegalStateException(e);
    }
  }

  private static Provider of(Callable<Codebase> repository) {
    Consumer<String> log = line -> System.err.println(line);
    return Provider.architecture(request -> ArchitectureHook.report(repository.call(), request))
        .and(
            Provider.orient(
                files -> Orientation.index(repository.call(), files),
                id -> Orientation.expand(repository.call(), id)))
        .and(
            Provider.scopes(
                request ->
                    List.copyOf(ScopesHook.closed(repository.call(), request.laterPhases()))))
        .and(
            Provider.planAuditor(request -> AuditorHook.audit(repository.call(), request.phases())))
        .and(Provider.diagnostics(() -> Checks.diagnostics(repository.call(), log)))
        .and(Provider.brief(request -> BriefHook.report(repository.call(), request)))
        .and(Provider.gateReport(request -> Checks.report(repository.call(), request, log)));
  }
}
