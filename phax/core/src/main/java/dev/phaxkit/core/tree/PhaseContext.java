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
import java.util.List;
import java.util.Optional;

/** The folder that marks a worktree as a phase's, and the request in it that names the phase. */
public final class PhaseContext {
  /** The names of the files that phax writes there, or asks an agent to. */
  static final String USUAL_FILES =
      "\\.gitignore|request|brief-request\\.json|phase-handoff\\.md|gate-\\d+\\.log|.*\\.original";

  /** It has no extension, since a gate's formatter would reject the layout of a JSON file. */
  static final String REQUEST = "request";

  /** Upstream's name for the same request. */
  static final String BRIEF_REQUEST = "brief-request.json";

  private PhaseContext() {}

  /** Tell whether a path from the root lies in that folder. */
  public static boolean holds(String path) {
    return path.startsWith(Workspace.PHASE_CONTEXT + "/");
  }

  /** Return the phase under way in a working tree, if there is one. */
  public static Optional<GateRequest> read(Path root) {
    for (String name : List.of(REQUEST, BRIEF_REQUEST)) {
      String file = Workspace.PHASE_CONTEXT + "/" + name;
      if (Files.exists(root.resolve(file))) {
        return Optional.ofNullable(parse(root, file).phase());
      }
    }
    return Optional.empty();
  }

  static byte[] encode(GateRequest phase) {
    return BriefFormat.REQUEST.encode(new BriefRequest(phase, List.of()));
  }

  private static BriefRequest parse(Path root, String file) {
    try {
      Reading<BriefRequest> reading =
          BriefFormat.REQUEST.read(Json.parseFile(UserFiles.read(root.resolve(file), file)));
      return reading.value().orElseThrow(() -> damaged(file, reading.problems().get(0).toString()));
    } catch (InvalidJsonException e) {
      throw damaged(file, e.reason());
    }
  }

  private static PhaxException damaged(String file, String why) {
    return new PhaxException(ExitCode.FAILURE, "phax brief: " + file + " is damaged: " + why);
  }
}
