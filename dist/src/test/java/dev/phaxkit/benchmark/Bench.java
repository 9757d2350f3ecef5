package dev.phaxkit.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Time commands against a fresh install, whose start-up archives fit the JDK being measured. */
final class Bench {
  private static final String JDK = System.getProperty("java.home");
  private static final String TIME =
      Files.isDirectory(Path.of("/System/Library")) ? "gtime" : "time";

  private final Path work;

  private Bench(Path work) {
    this.work = work;
  }

  static Bench prepare(Path checkout, Path work) throws IOException, InterruptedException {
    Bench bench = new Bench(work);
    System.err.println("Building and installing...");
    Files.createDirectories(work.resolve("home"));
    Files.writeString(work.resolve("request.json"), Inputs.REQUEST);
    Files.writeString(
        work.resolve("Empty.java"), "class Empty { public static void main(String[] a) {} }");
    Files.copy(
        checkout.resolve("dist/src/test/resources/consumer/pom.xml"),
        work.resolve(EngineInputs.POM));
    bench.run(bench.command(work, List.of(JDK + "/bin/javac", "-d", "empty", "Empty.java")));
    bench.run(bench.command(work, List.of(checkout + "/bin/install", "prefix")));
    bench.run(bench.command(work, List.of(checkout + "/examples/hello-world/copy", "hello")));
    return bench;
  }

  Sample time(Row.Job job) throws IOException, InterruptedException {
    Path folder = work.resolve(job.folder());
    if (!Files.exists(folder)) {
      Inputs.write(folder);
      run(command(folder, List.of("git", "init", "-q")));
      if (Files.exists(folder.resolve(Inputs.PREPARE))) {
        run(command(folder, List.of("sh", Inputs.PREPARE)));
      }
      boolean tolerates = job.folder().startsWith("layers-tolerate-");
      // A scenario's worktree starts from a commit, and tolerated breaches are looked up in one.
      boolean hasOldResults = job.folder().startsWith("sarif-old-");
      if (tolerates || hasOldResults || job.folder().startsWith("scenarios-")) {
        run(command(folder, List.of("git", "add", "-A")));
        run(
            command(
                folder,
                List.of(
                    "git",
                    "-c",
                    "user.name=a",
                    "-c",
                    "user.email=a@example.invalid",
                    "commit",
                    "-qm",
                    "A")));
      }
      if (hasOldResults) {
        // The first run lints the base, and the median leaves that run out.
        Files.writeString(folder.resolve("src/f0.js"), "let added;\n", StandardOpenOption.APPEND);
      }
      if (tolerates) {
        LayersInputs.changeAFifth(folder);
      }
    }
    if (job.command().startsWith(Peers.FOLDER) && !Files.exists(work.resolve(Peers.FOLDER))) {
      run(command(work, Peers.INSTALL));
    }
    Path usage = work.resolve("usage");
    List<String> words =
        new ArrayList<>(List.of(TIME, "-q", "-f", "%U %S %M", "-o", usage.toString()));
    List<String> command = List.of(job.command().split(" ", -1));
    String program = command.get(0);
    words.add(program.startsWith(Peers.FOLDER) ? work.resolve(program).toString() : program);
    words.addAll(command.subList(1, command.size()));
    ProcessBuilder builder = command(folder, words);
    if (Files.exists(folder.resolve(Inputs.OWN_STDIN))) {
      builder.redirectInput(folder.resolve(Inputs.OWN_STDIN).toFile());
    }
    builder.environment().put("HOME", work.resolve("home").toString());

    builder.environment().putAll(Peers.ENVIRONMENT);

    double millis = run(builder, job.mustExitZero());
    if (!output().contains(job.proof())) {
      throw new IOException(job.command() + " did not print " + job.proof() + ":\n" + output());
    }
    double[] used =
        Stream.of(Files.readString(usage).strip().split(" ", -1))
            .mapToDouble(Double::parseDouble)
            .toArray();
    return new Sample(millis, (used[0] + used[1]) * 1000, used[2] * 1024 / 1e6);
  }

  private ProcessBuilder command(Path folder, List<String> words) {
    ProcessBuilder builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectInput(work.resolve("request.json").toFile())
            .redirectOutput(work.resolve("output").toFile())
            .redirectErrorStream(true);
    builder.environment().put("JAVA_HOME", JDK);
    builder
        .environment()
        .put("PATH", work + "/prefix/bin:" + JDK + "/bin:" + System.getenv("PATH"));
    return builder;
  }

  private void run(ProcessBuilder builder) throws IOException, InterruptedException {
    run(builder, true);
  }

  private double run(ProcessBuilder builder, boolean mustExitZero)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit = builder.start().waitFor();
    long end = System.nanoTime();
    if (exit != 0 && mustExitZero) {
      throw new IOException(
          String.join(" ", builder.command()) + " exited " + exit + ":\n" + output());
    }
    return (end - start) / 1e6;
  }

  private String output() throws IOException {
    return new String(Files.readAllBytes(work.resolve("output")), UTF_8);
  }
}
