package dev.phaxkit.conformance.internal.host;

import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.schemas.internal.json.Fields;
import java.nio.file.Path;
import java.util.List;

/**
 * A wrapper that makes a sound phax break one rule.
 *
 * @param change what it does wrong
 * @param script sh, which may call the functions of {@code broken.sh}
 */
public record BrokenHost(String change, String script) {
  static BrokenHost read(Fields host) {
    return new BrokenHost(host.text("change"), host.text("sh"));
  }

  /** Write the wrapper to a file, and return the command that runs it around a sound phax. */
  public List<String> wrap(List<String> phax, Path file) {
    OutputFiles.write(
        file,
        "real() { %s \"$@\"; }\n%s\n%s\n"
            .formatted(Shell.line(phax), FixtureFiles.resource("sh/broken.sh"), script));
    return List.of("sh", file.toAbsolutePath().toString());
  }
}
