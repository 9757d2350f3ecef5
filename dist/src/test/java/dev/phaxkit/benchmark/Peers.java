package dev.phaxkit.benchmark;

import dev.phaxkit.benchmark.Row.Job;
import java.util.List;
import java.util.Map;

/** The two other tools that read a TypeScript project's imports. npm installs them on demand. */
final class Peers {
  /** Where they are installed, from the benchmark's own folder. */
  static final String FOLDER = "peers/";

  static final List<String> INSTALL =
      List.of(
          "npm",
          "install",
          "--prefix",
          FOLDER,
          "--ignore-scripts",
          "--no-audit",
          "--no-fund",
          "dependency-cruiser@17",
          "rev-dep@2.19",
          "typescript@5");

  static final Map<String, String> ENVIRONMENT = Map.of("REV_DEP_TELEMETRY_OFF", "true");

  private Peers() {}

  /** Run rev-dep's own binary, since its launcher would add the start of Node. */
  static Job revDep(String folder) {
    String system = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
    String processor = System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x64";
    String binary = FOLDER + "node_modules/@rev-dep/" + system + "-" + processor + "/bin/rev-dep";
    return new Job(
        folder,
        binary + " circular --algorithm SCC --follow-monorepo-packages",
        "circular dependenc",
        false);
  }

  /** Read every source, type imports included. A project's own config for it is never run. */
  static Job dependencyCruiser(String folder) {
    return new Job(
        folder,
        FOLDER
            + "node_modules/.bin/depcruise --no-config --ts-pre-compilation-deps --exclude node_modules --output-type text .",
        " → ");
  }
}
