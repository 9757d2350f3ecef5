package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ServeTest {
  @TempDir Path folder;

  /** A provider that logs to stdout and leaves a thread running. */
  static final class Untidy {
    private Untidy() {}

    public static void main(String[] args) {
      Provider.orient(
              files -> {
                System.out.println("looking at " + files);
                new Thread(Untidy::stay).start();
                return List.of(new OrientRow("a", files.get(0), Severity.INFO, "always"));
              },
              id -> {
                throw new DeclineException("no " + id);
              })
          .serve(args);
    }

    private static void stay() {
      while (!Thread.interrupted()) {
        LockSupport.park();
      }
    }
  }

  @Test
  void onlyTheAnswerReachesStdoutAndTheProcessEnds() throws Exception {
    assertThat(serve("{\"files\":[\"é\"]}"))
        .isEqualTo(
            new Reply(
                0,
                "{\"rows\":[{\"id\":\"a\",\"title\":\"é\",\"severity\":\"info\",\"trigger\":\"always\"}]}\n",
                "looking at [é]\n"));
  }

  @Test
  void aDeclineEndsTheProcessWithOne() throws Exception {
    assertThat(serve("{\"expand\":\"日本\"}\n")).isEqualTo(new Reply(1, "", "no 日本\n"));
  }

  private Reply serve(String request) throws Exception {
    Path stdout = folder.resolve("stdout");
    Path stderr = folder.resolve("stderr");
    ProcessBuilder java =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Untidy.class.getName())
            .redirectInput(Files.writeString(folder.resolve("stdin"), request).toFile())
            .redirectOutput(stdout.toFile())
            .redirectError(stderr.toFile());
    java.environment().clear();
    java.environment().put("LC_ALL", "C");
    Process process = java.start();
    try {
      return new Reply(process.waitFor(), Files.readString(stdout), Files.readString(stderr));
    } finally {
      process.destroyForcibly();
    }
  }
}
