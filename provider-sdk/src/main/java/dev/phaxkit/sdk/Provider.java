package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.acceptance.AcceptanceRequest;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.audit.AuditRequest;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.diagnostics.Diagnostic;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.scopes.ScopesRequest;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Serve one or more of phax's hooks from a {@code main} method.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *   Provider.architecture(request -> ArchitectureReport.of(body, parts)).serve(args);
 * }
 * }</pre>
 *
 * <p>A request that cannot be read never reaches the handler, and an answer that phax would refuse
 * is never printed. In both cases the provider gives the reason on stderr and exits 1, as it does
 * if the handler throws. A gate step can instead refuse: see {@link DeclineException}.
 */
public final class Provider {
  private final Map<String, Endpoint> endpoints;

  private Provider(Map<String, Endpoint> endpoints) {
    this.endpoints = endpoints;
  }

  /** Describe how the repository is built. */
  public static Provider architecture(Handler<ArchitectureRequest, ArchitectureReport> handler) {
    return serving(
        Hooks.ARCHITECTURE,
        Endpoint.of(stdin -> Wire.exchange(ArchitectureFormat.EXCHANGE, handler, stdin)));
  }

  /**
   * List and expand the rules and notes over some files.
   *
   * @param index gives the rows that apply to some paths
   * @param expand gives the row that has an id, with its body, or nothing for an unknown id
   */
  public static Provider orient(
      Handler<List<String>, List<OrientRow>> index, Handler<String, Optional<OrientNote>> expand) {
    return serving(Hooks.ORIENT, Endpoints.orient(index, expand));
  }

  /** Name the scopes that are closed at a phase's gate. */
  public static Provider scopes(Handler<ScopesRequest, List<String>> handler) {
    return serving(
        Hooks.SCOPES, Endpoint.of(stdin -> Wire.exchange(ScopesFormat.EXCHANGE, handler, stdin)));
  }

  /** Review a plan's shape. */
  public static Provider planAuditor(Handler<AuditRequest, List<AuditFinding>> handler) {
    return serving(
        Hooks.PLAN_AUDITOR,
        Endpoint.of(stdin -> Wire.exchange(AuditFormat.EXCHANGE, handler, stdin)));
  }

  /**
   * Check the working tree, as a gate step with {@code "output": "diagnostics"}.
   *
   * <p>The document is always printed. If the step fails or declines, it holds one invariant,
   * {@code diagnostics-step-failed}, with the reason.
   */
  public static Provider diagnostics(Callable<List<Diagnostic>> step) {
    return serving(Hooks.DIAGNOSTICS, Endpoints.diagnostics(step));
  }

  /** Give the rules over some files, and where they are broken. */
  public static Provider brief(Handler<BriefRequest, BriefReport> handler) {
    return serving(
        Hooks.BRIEF, Endpoint.of(stdin -> Wire.exchange(BriefFormat.EXCHANGE, handler, stdin)));
  }

  /**
   * Check the working tree, as a gate step with {@code "output": "gate-report"}.
   *
   * <p>There is a request only if the step also has {@code "input": "gate-request"}. If the handler
   * throws {@link DeclineException}, the report is {@code refused}.
   */
  public static Provider gateReport(Handler<Optional<GateRequest>, GateReport> handler) {
    return serving(Hooks.GATE_REPORT, Endpoints.gateReport(handler));
  }

  /**
   * Judge acceptance tests, at the gate of the phase that writes them and of the phase that makes
   * them pass.
   */
  public static Provider acceptance(Handler<AcceptanceRequest, GateReport> handler) {
    return serving(Hooks.ACCEPTANCE, Endpoints.acceptance(handler));
  }

  /**
   * Serve another provider's hooks too. The program's first argument then names the hook.
   *
   * @throws IllegalArgumentException if both serve the same hook
   */
  public Provider and(Provider other) {
    Map<String, Endpoint> both = new LinkedHashMap<>(endpoints);
    for (Map.Entry<String, Endpoint> hook : other.endpoints.entrySet()) {
      if (both.put(hook.getKey(), hook.getValue()) != null) {
        throw new IllegalArgumentException("The " + hook.getKey() + " hook is served twice");
      }
    }
    return new Provider(both);
  }

  /**
   * Answer the request on stdin, then end the JVM.
   *
   * <p>From here on {@code System.out} writes to stderr, so logging cannot spoil the answer.
   */
  public void serve(String... args) {
    PrintStream stdout = System.out;
    PrintStream stderr = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.setOut(stderr);
    System.setErr(stderr);
    Reply reply = reply(System.in, args);
    stderr.print(reply.stderr());
    stdout.writeBytes(reply.stdout().getBytes(UTF_8));
    stdout.flush();
    // A thread that the handler left running would keep phax waiting until its limit.
    System.exit(reply.exitCode());
  }

  /** Answer a request in this JVM, as {@link #serve} would with the same arguments. */
  public Reply call(String request, String... args) {
    return reply(new ByteArrayInputStream(request.getBytes(UTF_8)), args);
  }

  /**
   * Answer a request in this JVM, as if it had been started in a directory. {@link
   * WorkTree#current} and {@link Tool#of} follow that directory. A relative {@link Path} does not,
   * since a JVM cannot change its own.
   */
  public Reply call(Path directory, String request, String... args) {
    if (!Files.isDirectory(directory)) {
      throw new IllegalArgumentException(directory + " is not a directory");
    }
    return CallDirectory.during(directory, () -> call(request, args));
  }

  private Reply reply(InputStream stdin, String[] args) {
    String first = args.length == 0 ? "" : args[0];
    // A program with one hook need not be told which to serve, so its arguments are its own.
    Endpoint endpoint =
        endpoints.size() == 1 && (args.length == 0 || Hooks.withId(first).isEmpty())
            ? endpoints.values().iterator().next()
            : endpoints.get(first);
    if (endpoint != null) {
      return endpoint.reply(stdin);
    }
    String problem = args.length == 0 ? "no hook was named" : "cannot serve " + Text.quote(first);
    String served = String.join(", ", endpoints.keySet());
    return new Reply(2, "", problem + ": the first argument must be one of " + served + "\n");
  }

  private static Provider serving(HookSpec hook, Endpoint endpoint) {
    return new Provider(Map.of(hook.id(), endpoint));
  }
}
