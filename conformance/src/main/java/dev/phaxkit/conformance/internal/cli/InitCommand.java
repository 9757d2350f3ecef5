package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.init.Language;
import dev.phaxkit.conformance.internal.init.ProviderInit;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.process.ShellWord;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Write a small working provider, and declare it in phax.json.",
    footer = {"", "Example:", "  phax-conformance init --hook architecture --language node tools"})
final class InitCommand implements KitCommand {
  @Option(
      names = "--hook",
      required = true,
      paramLabel = "HOOK",
      description = "One of: ${COMPLETION-CANDIDATES}.")
  Hook hook = Hook.ARCHITECTURE;

  @Option(
      names = "--language",
      required = true,
      paramLabel = "LANGUAGE",
      description = "One of: ${COMPLETION-CANDIDATES}.")
  Language language = Language.JAVA;

  @Parameters(paramLabel = "DIR", description = "The provider's folder, in a git working tree.")
  Path folder = Path.of("");

  @Override
  public int run(Console console) throws IOException {
    Path here = console.directory().toRealPath();
    ProviderInit.Done done = ProviderInit.run(hook, language, here, folder);
    Terminal terminal = console.terminal();
    done.written().forEach(file -> terminal.line("Wrote " + shown(here, file)));
    done.edited().forEach(file -> terminal.line("Added the hook to " + shown(here, file)));
    terminal.line("Declared in " + shown(here, done.config()) + ": " + done.command());
    if (!done.setup().isEmpty()) {
      terminal.line("Added to commands.setup: " + done.setup());
    }
    if (!done.inForce()) {
      terminal.warn(
          "phax.local.json or ~/.phax/config.json hides this entry, so phax will not run it. `phax validate` shows which entry it uses");
    }
    terminal.print("\nNext:\n");
    nextSteps(here, done).forEach(step -> terminal.print("  " + step + "\n"));
    return 0;
  }

  private List<String> nextSteps(Path here, ProviderInit.Done done) {
    List<String> steps = new ArrayList<>();
    if (language == Language.JAVA) {
      steps.add(
          "mvn -f " + ShellWord.quote(shown(here, done.folder().resolve("pom.xml"))) + " verify");
    }
    if (!here.startsWith(done.root())) {
      steps.add("cd " + ShellWord.quote(shown(here, done.root())));
    }
    steps.add("phax-conformance check --hook " + hook + " --strict");
    return steps;
  }

  private static String shown(Path here, Path path) {
    return Text.escapeControls((path.startsWith(here) ? here.relativize(path) : path).toString());
  }
}
