package dev.phaxkit.layers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.layers.hooks.MermaidGraph;
import dev.phaxkit.layers.init.LayersConfig;
import dev.phaxkit.layers.init.LayersInit;
import dev.phaxkit.layers.model.Codebase;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.sdk.DeclineException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The entry point of phax-layers. */
public final class Main {
  private static final String HELP =
      """
      Usage: phax-layers <command>

      Tells phax how a repository is built, and holds an agent to its layering rules.
      It reads Java, Kotlin, TypeScript, JavaScript, Python and Go.

      Commands:
        init             Draft phax-layers.json and a scenario, and print the entries for phax.json.
        graph [PATH]...  Print the parts as a Mermaid flowchart, or those around some paths.
        schema           Print the JSON Schema of phax-layers.json.

      Options of init:
        --write          Add the entries to phax.json, and upgrade an older phax-layers.json.

      Hooks, which phax calls:
        architecture, orient, scopes, plan-auditor, diagnostics, brief, gate-report

      Example:
        phax-layers init --write
      """;

  private Main() {}

  public static void main(String[] args) throws InterruptedException {
    // The SDK runs git through a library that logs. Searching the jar for a logger is slow.
    System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Path directory = Path.of("").toAbsolutePath();
    // Help is checked first, so that "init --help" writes nothing.
    if (!Collections.disjoint(List.of(args), List.of("--help", "-h"))
        || List.of(args).equals(List.of("help"))) {
      out.print(HELP);
      return;
    }
    boolean write = List.of(args).equals(List.of("init", "--write"));
    if (args.length == 0 || (args.length > 1 && !write && !args[0].equals("graph"))) {
      err.print(HELP);
      System.exit(2);
    }
    try {
      switch (args[0]) {
        case "--version", "-V" -> out.print("phax-layers " + resource("version.txt"));
        case "schema" -> out.print(resource(RulesFile.SCHEMA));
        case "graph" -> out.print(graph(directory, List.of(args).subList(1, args.length)));
        case "init" -> {
          err.print(LayersInit.run(directory, write));
          out.print(write ? "" : LayersConfig.document());
        }
        default -> LayersProvider.serve(directory, args);
      }
    } catch (DeclineException | IOException e) {
      err.println(
          "✗ phax-layers " + args[0] + ": " + (e instanceof DeclineException ? e.getMessage() : e));
      System.exit(1);
    }
  }

  private static String graph(Path directory, List<String> names)
      throws IOException, InterruptedException {
    Codebase repository = Codebase.around(directory);
    List<String> paths = new ArrayList<>();
    for (String name : names) {
      paths.add(
          repository
              .tree()
              .workTree()
              .pathOf(name)
              .orElseThrow(
                  () ->
                      new DeclineException(
                          Words.line(name) + " does not lie inside the working tree")));
    }
    return MermaidGraph.of(repository, paths);
  }

  static String resource(String name) throws IOException {
    try (InputStream input = requireNonNull(Main.class.getResourceAsStream(name))) {
      return new String(input.readAllBytes(), UTF_8);
    }
  }
}
