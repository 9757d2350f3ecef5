package dev.phaxkit.hello;

import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;

/** Check two rules. One must always hold, and the other only once the work in src/cli is done. */
final class Diagnostics {
  private Diagnostics() {}

  static List<Diagnostic> check(List<Script> scripts) {
    List<Diagnostic> findings = new ArrayList<>();
    for (Script script : scripts) {
      if (Folder.CORE.holds(script.path())) {
        for (int line : script.linesWith(Folder.CLI.path)) {
          findings.add(
              new Diagnostic.Invariant(
                  "inward-only",
                  Location.of(script.path(), line),
                  "core refers to src/cli",
                  "Take what it needs as an argument."));
        }
      }
    }
    for (Script script : Script.unused(scripts)) {
      findings.add(
          new Diagnostic.Completion(
              "core-is-used",
              Location.of(script.path()),
              "nothing in src/cli loads this script",
              "Load it from src/cli/main.sh.",
              List.of(Folder.CLI.id)));
    }
    return findings;
  }
}
