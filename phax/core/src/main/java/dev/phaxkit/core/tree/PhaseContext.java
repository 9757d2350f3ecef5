package dev.phaxkit.core.tree;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Reading;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder that marks a worktree as a phase's, and the request in it that names the phase. */
public final class PhaseContext {
  /** The names of the files that phax writes there, or asks an agent to. */
  static final String USUAL_FILES =
      "\\.gitignore|brief-request\\.json|phase-handoff\\.md|gate-\\d+\\.log|.*\\.original";

  static final String REQUEST = "brief-request.json";
  private static final String FILE = Workspace.PHASE_CONTEXT + "/" + REQUEST;

  private PhaseContext() {}

  /** Tell whether a path from the root lies in that folder. */
  public static boolean holds(String path) {
    return path.startsWith(Workspace.PHASE_CONTEXT + "/");
  }

  /** Return the phase under way in a working tree, if there is one. */
  public static Optional<GateRequest> read(Path root) {
    Path file = root.resolve(FILE);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    try {
      Reading<BriefRequest> reading =
          BriefFormat.REQUEST.read(Json.parseFile(UserFiles.read(file, FILE)));
      BriefRequest request =
          reading.value().orElseThrow(() -> damaged(reading.problems().get(0).toString()));
      return Optional.ofNullable(request.phase());
    } catch (InvalidJsonException e) {
      throw damaged(e.reason());
    }
  }

  private static PhaxException damaged(String why) {
    return new PhaxException(ExitCode.FAILURE, "phax brief: " + FILE + " is damaged: " + why);
  }
}
