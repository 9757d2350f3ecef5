package dev.phaxkit.hello;

import dev.phaxkit.sdk.Provider;
import java.nio.file.Path;

/** Serve every hook, chosen by the first argument. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    provider(Path.of("")).serve(args);
  }

  static Provider provider(Path root) {
    return Provider.architecture(Architecture::describe)
        .and(Provider.orient(Orient::index, Orient::expand))
        .and(Provider.scopes(Scopes::closed))
        .and(Provider.planAuditor(Auditor::audit))
        .and(Provider.diagnostics(() -> Diagnostics.check(Script.readAll(root))))
        .and(Provider.brief(request -> Brief.write(request, Script.readAll(root))))
        .and(Provider.gateReport(request -> Comments.check(request, Script.readAll(root))))
        .and(Provider.acceptance(new MarkedTests(root)::judge));
  }
}
