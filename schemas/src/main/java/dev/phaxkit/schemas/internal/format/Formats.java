package dev.phaxkit.schemas.internal.format;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every format, for tools that look one up by name. */
public final class Formats {
  public static final List<Format<?>> ALL =
      List.of(
          ArchitectureFormat.REQUEST,
          ArchitectureFormat.REPORT,
          OrientFormat.REQUEST,
          OrientFormat.INDEX,
          OrientFormat.EXPANSION,
          ScopesFormat.REQUEST,
          ScopesFormat.ANSWER,
          AuditFormat.REQUEST,
          AuditFormat.ANSWER,
          DiagnosticsFormat.DOCUMENT,
          RetiredFormats.GATE_DIAGNOSTICS,
          GateFormat.REQUEST,
          GateFormat.REPORT,
          BriefFormat.REQUEST,
          RetiredFormats.BRIEF_ANSWER,
          BriefFormat.REPORT,
          AcceptanceFormat.ORACLE_REQUEST,
          AcceptanceFormat.REQUEST);

  private Formats() {}

  /** Return the newest shape of a format that a release knows. */
  public static Optional<Format<?>> find(String name, Release release) {
    return ALL.stream()
        .filter(format -> format.name().equals(name))
        // The formats with no stamp are published under 0.19.0, but the releases before it had them
        // too.
        .filter(format -> format.url().isEmpty() || !format.release().isAfter(release))
        .max(Comparator.comparing(format -> format.release()));
  }
}
