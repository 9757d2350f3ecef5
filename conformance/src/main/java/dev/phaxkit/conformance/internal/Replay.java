package dev.phaxkit.conformance.internal;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.core.process.Programs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line that runs one case again. */
public final class Replay {
  private static final String KIT = "phax-conformance";

  private Replay() {}

  /**
   * Give a case's verdict the command that runs it again. Inside a user's build the kit may not be
   * installed as a command, so there a verdict keeps the plain shell line that it has.
   */
  public static Case attach(Case test, List<String> arguments, List<String> command) {
    return test.map(
        verdict -> {
          if (!verdict.replay().isEmpty() && System.getProperty("phax.home") == null) {
            return verdict;
          }
          List<String> words = new ArrayList<>(List.of(Launcher.NAME));
          words.addAll(arguments);
          words.addAll(List.of("--only", test.id()));
          if (!command.isEmpty()) {
            words.add("--");
            words.addAll(command);
          }
          return verdict.withReplay(Shell.line(words));
        });
  }

  private static final class Launcher {
    static final String NAME = find();

    private static String find() {
      Path here = Path.of("").toAbsolutePath();
      String home = System.getProperty("phax.home");
      if (home == null || Programs.from(here).find(KIT).isPresent()) {
        return KIT;
      }
      Path root;
      try {
        root = Path.of(home).toRealPath();
      } catch (IOException removedSinceTheStart) {
        return KIT;
      }
      // In a source checkout, name bin/ at its root: each build replaces the folder under .build.
      if (root.resolve("..").normalize().endsWith(".build")) {
        root = root.resolve("../..").normalize();
      }
      Path launcher = root.resolve("bin").resolve(KIT);
      return (launcher.startsWith(here) ? here.relativize(launcher) : launcher).toString();
    }
  }
}
