package dev.phaxkit.conformance.internal.provider.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.checks.CallBudget;
import dev.phaxkit.conformance.internal.provider.checks.Protocol;
import dev.phaxkit.conformance.internal.provider.checks.Session;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.Failures;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Stand between phax and a provider: pass everything through, then save the exchange. */
public final class Recorder {
  private static final int CANNOT_START = 127;

  private Recorder() {}

  /** Run the provider on this process's streams, save the exchange, and return its exit code. */
  public static int record(
      Protocol protocol,
      Subject subject,
      Path folder,
      Path directory,
      InputStream in,
      OutputStream out,
      OutputStream err)
      throws IOException {
    byte[] request = in.readAllBytes();
    Copy stdout = new Copy(out);
    Outcome ran =
        Launch.of(subject.command(), directory).input(request).stdoutTo(stdout).stderrTo(err).run();
    Terminal terminal = new Terminal(out, err);
    if (!(ran.ending() instanceof Ending.Exited exited)) {
      terminal.fail(Failures.ofProcess(subject.spec().noun(), "", ran).orElseThrow(), List.of());
      return CANNOT_START;
    }
    try {
      if (stdout.kept.size() > Json.MAX_BYTES) {
        throw new CannotTestException("the answer is over the limit of 64 MiB");
      }
      save(
          protocol,
          subject,
          folder,
          Workspace.locate(directory),
          Request.raw(new String(request, UTF_8)),
          new Outcome(exited, stdout.kept.toByteArray(), ran.stderr(), ran.duration()));
    } catch (RuntimeException | OutOfMemoryError e) {
      // After a non-zero exit phax shows stderr as the provider's reason, so nothing is added to
      // it.
      if (exited.code() == 0) {
        terminal.warn("the exchange was not recorded: " + CannotTestException.describe(e));
      }
    }
    return exited.code();
  }

  /** Return the command that a recorder wraps, or the command itself if it is not a recorder. */
  public static List<String> unwrap(List<String> command) {
    int start = command.indexOf("--") + 1;
    boolean wraps =
        start > 2
            && start < command.size()
            && command.get(0).endsWith("phax-conformance")
            && command.get(1).equals("record");
    return wraps ? command.subList(start, command.size()) : command;
  }

  private static void save(
      Protocol protocol,
      Subject subject,
      Path folder,
      Workspace workspace,
      Request request,
      Outcome outcome) {
    Session session =
        new Session(
            protocol,
            new Caller(subject, new CheckedRepository(workspace, null), null),
            Dialect.THIS_PHAX,
            CallBudget.USUAL);
    JudgedCall reply = session.judge().judge(request, outcome, "", "");
    RecordedCase seen = RecordedCase.of(subject.hook(), request).answered(reply, session);
    // Findings describe the phase's files, which the replay will not have, so they are elided.
    RecordedCase lasting =
        subject
            .spec()
            .fieldAboutTheTree()
            .filter(field -> workspace.isPhaseWorktree())
            .map(seen::eliding)
            .orElse(seen);
    new CaseFolder(workspace.mainCheckout().resolve(folder)).save(lasting);
  }

  /** Passes every byte on and keeps a copy, which stops growing once it is too large an answer. */
  private static final class Copy extends OutputStream {
    private final OutputStream out;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();

    Copy(OutputStream out) {
      this.out = out;
    }

    @Override
    public void write(int b) throws IOException {
      write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      if (kept.size() <= Json.MAX_BYTES) {
        kept.write(bytes, offset, length);
      }
    }
  }
}
