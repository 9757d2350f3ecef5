package dev.phaxkit.schemas.internal;

import java.util.Optional;

/** Say why a glob is refused. */
public final class GlobSyntax {
  private GlobSyntax() {}

  public static Optional<String> problem(String glob) {
    return fault(glob).map(fault -> Text.quote(glob) + " " + fault);
  }

  private static Optional<String> fault(String glob) {
    if (glob.isEmpty()) {
      return Optional.of("is empty");
    }
    if (glob.startsWith("/")) {
      return Optional.of("starts with /: write it relative to the working tree's root");
    }
    if (glob.contains("\\")) {
      return Optional.of("contains a backslash: separate segments with /");
    }
    if (glob.contains("{") || glob.contains("}")) {
      return Optional.of("contains a brace: write one glob for each alternative");
    }
    if (glob.endsWith("/")) {
      return Optional.of("ends with /: end it with /** to cover a directory");
    }
    for (String segment : glob.split("/", -1)) {
      if (segment.isEmpty()) {
        return Optional.of("has an empty segment");
      }
      if (segment.equals(".") || segment.equals("..")) {
        return Optional.of("has a " + segment + " segment");
      }
      if (segment.contains("**") && !segment.equals("**")) {
        return Optional.of("uses ** inside a segment: let it stand alone, as in src/**/*.ts");
      }
    }
    return Optional.empty();
  }
}
