package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * A project whose plan has three phases, with a pending finding in the first and a fix turn in the
 * second. Its agents are stand-ins, and all its scripts call {@code checkpoint}, which does nothing
 * until a test replaces it.
 */
final class ThreePhases {
  static final String RUN = "exec phax run --plan plan.md";
  static final String RESUME = "exec phax resume add-invoices --yes";
  static final Path RESOURCES = Checkout.ROOT.resolve("dist/src/test/resources/dev/phaxkit/dist");

  private static final Path AGENTS =
      Checkout.ROOT.resolve("fixtures/src/main/resources/dev/phaxkit/fixtures/agents");

  final Sandbox box;

  ThreePhases(Path temporary) throws IOException {
    box = Sandbox.in(temporary);
    box.env("BOX", box.outside("").toString())
        .env("STAND_IN_SCRIPT", box.repo().resolve("tools/turn.sh").toString())
        .env("STAND_IN_LOG", box.outside("calls").toString())
        .standIn("checkpoint", ":");
    box.run("cp", "-R", AGENTS + "/.", box.outside("stand-ins").toString()).ok();
    box.run("cp", "-R", RESOURCES + "/three-phases/.", ".").ok();
    box.commit();
  }

  /** Replace some text throughout a committed file. */
  void edit(String file, String from, String to) throws IOException {
    assertThat(box.read(file)).contains(from);
    box.write(file, box.read(file).replace(from, to)).commit();
  }

  /** Run sh text at the end of each turn, where KIND is work, fix or handoff. */
  void onTurn(String text) throws IOException {
    box.write("../turn.sh", text + "\n");
  }

  Ran run() throws IOException {
    return box.sh(RUN);
  }

  Ran resume() throws IOException {
    return box.sh(RESUME);
  }

  String sh(String text) throws IOException {
    return box.sh(text).ok().out();
  }

  Path state(String path) {
    return box.home().resolve(".phax/kit/runs/acme.add-invoices").resolve(path);
  }

  List<String> turns() throws IOException {
    return box.read("../turns").lines().toList();
  }

  /** Wait for a script to write a process id beside the repository, while its phax lives. */
  long awaitPid(String name, Process phax) throws IOException, InterruptedException {
    while (!Files.exists(box.outside(name)) || !box.read("../" + name).endsWith("\n")) {
      assertThat(phax.waitFor(20, TimeUnit.MILLISECONDS)).as("phax ended early").isFalse();
    }
    return Long.parseLong(box.read("../" + name).strip());
  }

  boolean isRunning(long pid) throws IOException {
    String state = box.sh("ps -o stat= -p " + pid).out().strip();
    return !state.isEmpty() && !state.startsWith("Z");
  }

  /** Check the whole result: one commit per phase, their content, and the main checkout. */
  void assertFinished() throws IOException {
    assertThat(
            sh(
                """
                git log -p -U0 --format='%s (%D)' main..phax/add-invoices--phase-03 | grep '^[f+]'
                git status --porcelain --branch --ignored
                phax ls
                """))
        .isEqualTo(
            """
            feat: add the adapter (phax/add-invoices--phase-03)
            +++ b/adapter.txt
            +adapter
            feat: add the invoice (phax/add-invoices--phase-02)
            +++ b/invoice.txt
            +invoice
            feat: add the port (phax/add-invoices--phase-01)
            +++ b/port.txt
            +port
            ## main
            acme.add-invoices  finished     phax/add-invoices--phase-03
            """);
  }
}
