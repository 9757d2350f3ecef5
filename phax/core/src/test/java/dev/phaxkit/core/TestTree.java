package dev.phaxkit.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Write files and run git in a temporary folder. */
public record TestTree(Path root) {
  public static TestTree in(Path folder) throws IOException {
    return new TestTree(Files.createDirectories(folder).toRealPath());
  }

  public static TestTree repository(Path folder) throws IOException {
    return in(folder).git("init", "-q");
  }

  public TestTree write(String path, String text) throws IOException {
    Files.createDirectories(root.resolve(path).getParent());
    Files.writeString(root.resolve(path), text);
    return this;
  }

  public TestTree executable(String path, String text) throws IOException {
    write(path, text);
    Files.setPosixFilePermissions(root.resolve(path), PosixFilePermissions.fromString("rwxr-xr-x"));
    return this;
  }

  /** Run git with none of the machine's configuration. */
  public TestTree git(String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"));
    command.addAll(List.of(arguments));
    Outcome outcome =
        Launch.of(command, root)
            .environment(
                env ->
                    env.putAll(
                        Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1")))
            .run();
    assertThat(outcome.succeeded()).as(outcome.stderr()).isTrue();
    return this;
  }

  /** Return the workspace of a command called at the root. */
  public Workspace workspace() {
    return new Workspace(root, root, root);
  }
}
