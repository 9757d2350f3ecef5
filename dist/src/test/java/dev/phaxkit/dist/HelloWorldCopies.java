package dev.phaxkit.dist;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.FutureTask;
import org.zeroturnaround.exec.ProcessExecutor;

/**
 * Hand out copies of hello-world without making a start-up archive for each, which takes seconds.
 */
final class HelloWorldCopies {
  private static final Path ORIGINAL = makeOriginal();

  private HelloWorldCopies() {}

  /** Make a copy beside the sandbox's repository, as {@code examples/hello-world/copy} would. */
  static void make(Sandbox box, String name) throws IOException {
    String copy = box.outside(name).toString();
    box.run("cp", "-Rp", ORIGINAL.toString(), copy).ok();
    // The JVM uses the archive only with the file that it was made from, or a hard link to it.
    box.run("ln", "-f", ORIGINAL + "/tools/hello-world.jar", copy + "/tools").ok();
  }

  private static Path makeOriginal() {
    try {
      Path folder = Files.createTempDirectory("hello-world");
      ProcessExecutor delete = new ProcessExecutor("rm", "-rf", folder.toString());
      Runtime.getRuntime().addShutdownHook(new Thread(new FutureTask<>(delete::execute)));
      Sandbox box = Sandbox.in(folder);
      box.run(Checkout.ROOT + "/examples/hello-world/copy", "../original").ok();
      return box.outside("original");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
