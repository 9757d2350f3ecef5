package dev.phaxkit.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.GlobSyntax;

/** Fuzz a pattern and, after a line break, a path. Run it with {@code bin/fuzz}. */
public final class GlobFuzzer {
  private GlobFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String[] lines = new String(input, UTF_8).split("\n", 2);
    if (GlobSyntax.problem(lines[0]).isPresent()) {
      return;
    }
    Glob glob = Glob.of(lines[0]);
    String path = lines[lines.length - 1];
    if (!glob.matches(lines[0])) {
      throw new AssertionError("A glob must match its own text");
    }
    if (glob.matches(path) && !Glob.of("**/" + glob + "/**").matches("a/" + path + "/b")) {
      throw new AssertionError("** must cover the segments around a match");
    }
  }
}
