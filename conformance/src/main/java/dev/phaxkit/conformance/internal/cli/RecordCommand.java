package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.recorded.Recorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Act as the provider COMMAND, and save each exchange as a case.",
    footer = {
      "",
      "Example, as a command in phax.local.json:",
      "  phax-conformance record --hook orient --to cases -- node orient.mjs"
    })
final class RecordCommand implements KitCommand {
  @Option(
      names = "--hook",
      required = true,
      paramLabel = "HOOK",
      description = "One of: ${COMPLETION-CANDIDATES}.")
  Hook hook = Hook.ARCHITECTURE;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "DIR",
      description = "The folder of cases. A relative one is in the main checkout.")
  Path folder = Path.of("");

  @Parameters(paramLabel = "COMMAND", arity = "1..*", description = "The real provider.")
  List<String> command = new ArrayList<>();

  @Override
  public int run(Console console) throws IOException {
    return Recorder.record(
        Subjects.protocol(hook),
        Subjects.given(hook, command),
        folder,
        console.directory(),
        console.in(),
        console.out(),
        console.err());
  }
}
