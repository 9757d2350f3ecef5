package dev.phaxkit.layers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.init.ConfigEntries;
import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.sdk.DeclineException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The entry point of phax-layers. */
public final class Main {
  private static final String HELP =
      """
      Usage: phax-layers <command>

      Tells phax how a Java or Kotlin repository is built, and holds an agent to its layering rules.

      Commands:
        init     Draft phax-layers.json and a scenario, and print the entries for phax.json.
        schema   Print the JSON Schema of phax-layers.json.

      Options of init:
        --write  Add the entries to phax.json instead of printing them.

      Hooks, which phax calls:
        architecture, orient, scopes, plan-auditor, diagnostics, brief, gate-report

      Example:
        phax-layers init --write
      """;

  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Path directory = Path.of("").toAbsolutePath();
    // Help is checked first, so that "init --help" writes nothing.
    if (Stream.of(args).anyMatch(List.of("help", "--help", "-h")::contains)) {
      out.print(HELP);
      return;
    }
    boolean write = List.of(args).equals(List.of("init", "--write"));
    if (args.length != 1 && !write) {
      err.print(HELP);
      System.exit(2);
    }
    try {
      switch (args[0]) {
        case "--version", "-V" -> out.print("phax-layers " + resource("version.txt"));
        case "schema" -> out.print(resource("rules-1.schema.json"));
        case "init" -> {
          err.print(LayersInit.run(directory, write));
          out.print(write ? "" : ConfigEntries.DOCUMENT);
        }
        default -> LayersProvider.at(directory).serve(args);
      }
    } catch (DeclineException | IOException e) {
      err.println(
          "✗ phax-layers " + args[0] + ": " + (e instanceof DeclineException ? e.getMessage() : e));
      System.exit(1);
    }
  }

  static String resource(String name) throws IOException {
    try (InputStream input = requireNonNull(Main.class.getResourceAsStream(name))) {
      return new String(input.readAllBytes(), UTF_8);
    }
  }
}
