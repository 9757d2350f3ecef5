package dev.phaxkit.schemas.architecture;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * How a repository is built.
 *
 * @param body non-empty Markdown, which phax prints as it is
 * @param parts the parts described, with distinct ids; may be empty
 */
public record ArchitectureReport(String body, List<Part> parts) {
  public ArchitectureReport {
    requireNonNull(body, "body");
    parts = List.copyOf(parts);
  }

  /** Build a report from a list of parts. */
  public static ArchitectureReport of(String body, List<Part> parts) {
    return new ArchitectureReport(body, parts);
  }

  /** Build a report from its parts. */
  public static ArchitectureReport of(String body, Part... parts) {
    return new ArchitectureReport(body, List.of(parts));
  }
}
