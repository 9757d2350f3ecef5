package dev.phaxkit.phax.gate;

import dev.phaxkit.schemas.diagnostics.Diagnostic;
import java.util.List;

/** A completion finding that does not fail the gate yet, and the scopes that it waits for. */
public record Pending(Diagnostic.Completion finding, List<String> openScopes) {}
