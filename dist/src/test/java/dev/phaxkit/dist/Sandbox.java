package dev.phaxkit.dist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.zeroturnaround.exec.ProcessExecutor;

/**
 * Run commands in a scratch git repository with a throwaway home.
 *
 * <p>The PATH holds only stand-ins, the launchers and links to the tools named below. None of this
 * machine's own folders is on it, so a real coding agent cannot be found.
 */
final class Sandbox {
  private static final String TOOL_NAMES =
      "sh bash env git mvn node python3 awk basename cat chmod cmp cp cut date dd diff dirname"
          + " echo expr false find grep gzip head id kill ln locale ls mkdir mkfifo mktemp mv od"
          + " printf ps pwd readlink rm rmdir sed seq sleep sort tail tar tee test touch tr true"
          + " sha1sum sha256sum shasum uname uniq wc which xargs yes";
  static final Path TOOLS = linkTools();
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final Path base;
  private final Map<String, String> environment = new HashMap<>();

  private Sandbox(Path base) {
    this.base = base;
  }

  /** Make an empty repository, on branch {@code main}, under a JUnit temporary directory. */
  static Sandbox in(Path temporary) throws IOException {
    Sandbox sandbox = new Sandbox(Files.createDirectories(temporary).toRealPath());
    for (String folder : List.of("repo", "home", "tmp", "stand-ins", "io")) {
      Files.createDirectory(sandbox.outside(folder));
    }
    Files.writeString(
        sandbox.home().resolve(".gitconfig"),
        "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = main\n");
    sandbox
        .env("HOME", sandbox.home().toString())
        .env("TMPDIR", sandbox.outside("tmp").toString())
        .env("JAVA_HOME", System.getProperty("java.home"))
        .env("GIT_CONFIG_NOSYSTEM", "1")
        .env("PATH", sandbox.outside("stand-ins") + ":" + Checkout.BIN + ":" + TOOLS)
        .run("git", "init", "-q")
        .ok();
    return sandbox;
  }

  // Outside JUnit's temporary folders, whose clean-up logs a warning for each link.
  private static Path linkTools() {
    try {
      Path tools = Files.createTempDirectory(Checkout.ROOT.resolve("dist/target"), "tools");
      Files.createSymbolicLink(
          tools.resolve("java"), Path.of(System.getProperty("java.home"), "bin/java"));
      for (String tool : TOOL_NAMES.split(" ", -1)) {
        Optional<Path> found = onMachine(tool);
        if (found.isPresent()) {
          Files.createSymbolicLink(tools.resolve(tool), found.get());
        }
      }
      return tools;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Find a program on the PATH of the build itself. */
  static Optional<Path> onMachine(String program) {
    return Stream.of(System.getenv("PATH").split(":", -1))
        .map(folder -> Path.of(folder, program).toAbsolutePath())
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst();
  }

  Path repo() {
    return outside("repo");
  }

  Path home() {
    return outside("home");
  }

  /** Return a path beside the repository, in no working tree. */
  Path outside(String name) {
    return base.resolve(name);
  }

  /** Set a variable for every later command, or unset it with null. */
  Sandbox env(String name, @Nullable String value) {
    environment.compute(name, (key, old) -> value);
    return this;
  }

  /** Write a file, relative to the repository. */
  Sandbox write(String path, String text) throws IOException {
    Path file = repo().resolve(path);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    return this;
  }

  String read(String path) throws IOException {
    return Files.readString(repo().resolve(path));
  }

  /** Write an executable sh script, relative to the repository. */
  Sandbox script(String path, String body) throws IOException {
    write(path, "#!/bin/sh\n" + body + "\n");
    Files.setPosixFilePermissions(
        repo().resolve(path), PosixFilePermissions.fromString("rwxr-xr-x"));
    return this;
  }

  /** Put an sh script first on the PATH. */
  Sandbox standIn(String name, String body) throws IOException {
    return script("../stand-ins/" + name, body);
  }

  Sandbox commit() throws IOException {
    sh("git add -A && git commit -q --allow-empty -m Commit").ok();
    return this;
  }

  /** Run one command in the repository, with each word passed as it is. */
  Ran run(String... words) throws IOException {
    return sh(Stream.of(words).map(Sandbox::quote).collect(joining(" ", "exec ", "")));
  }

  /** Run sh text in the repository, with stdin closed. */
  Ran sh(String text) throws IOException {
    Path io = Files.createTempDirectory(outside("io"), "call");
    try {
      int exit =
          executor(text, io)
              .timeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
              .execute()
              .getExitValue();
      return new Ran(exit, text(io.resolve("out")), text(io.resolve("err")));
    } catch (TimeoutException e) {
      throw new AssertionError("Still running after " + PATIENCE + ": " + text, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new AssertionError("Interrupted: " + text, e);
    }
  }

  /**
   * Start sh text and leave it running; begin it with {@code exec} to signal the command itself.
   */
  Process start(String text) throws IOException {
    return executor(text, Files.createTempDirectory(outside("io"), "call")).start().getProcess();
  }

  // The text goes through a file, since a JVM with no UTF-8 locale mangles non-ASCII arguments.
  // The output goes to files, since a process that a test leaves running would hold a pipe open.
  private ProcessExecutor executor(String text, Path io) throws IOException {
    Path script = Files.writeString(io.resolve("sh"), text + "\n");
    Map<String, String> variables = new HashMap<>();
    System.getenv().keySet().forEach(inherited -> variables.put(inherited, null));
    variables.putAll(environment);
    return new ProcessExecutor(
            "/bin/sh",
            "-c",
            "exec /bin/sh \"$0\" </dev/null >\"$1/out\" 2>\"$1/err\"",
            script.toString(),
            io.toString())
        .directory(repo().toFile())
        .environment(variables)
        .stopper(
            process -> {
              process.descendants().forEach(ProcessHandle::destroyForcibly);
              process.destroyForcibly();
            });
  }

  /** Quote a word for sh. */
  static String quote(Object word) {
    return "'" + word.toString().replace("'", "'\\''") + "'";
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
