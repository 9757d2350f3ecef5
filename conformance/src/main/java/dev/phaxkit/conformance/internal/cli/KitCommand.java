package dev.phaxkit.conformance.internal.cli;

import java.io.IOException;

/** A subcommand. Picocli fills its fields, and it returns the exit code. */
interface KitCommand {
  int run(Console console) throws IOException;
}
