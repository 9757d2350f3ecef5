package dev.phaxkit.phax.facade;

import dev.phaxkit.phax.architecture.ArchitectureRenderer;
import dev.phaxkit.phax.brief.BriefRenderer;
import dev.phaxkit.phax.config.Command;
import dev.phaxkit.phax.config.GateStep;
import dev.phaxkit.phax.config.ShellSyntax;
import dev.phaxkit.phax.gate.ClosedScopes;
import dev.phaxkit.phax.gate.GateRenderer;
import dev.phaxkit.phax.gate.GateResult;
import dev.phaxkit.phax.gate.StepJudge;
import dev.phaxkit.phax.lint.AuditCheck;
import dev.phaxkit.phax.lint.LintRenderer;
import dev.phaxkit.phax.orient.OrientRenderer;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.phax.provider.Answer;
import dev.phaxkit.phax.provider.DeclaredProvider;
import dev.phaxkit.phax.provider.Failures;
import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.audit.AuditFinding;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import java.util.List;
import java.util.Optional;

/**
 * What phax prints when a provider answers or fails, so that the kit can show an author the same.
 */
public final class PhaxOutput {
  private PhaxOutput() {}

  public static String architecture(
      ArchitectureRequest request, ArchitectureReport report, PhaxCheckout checkout) {
    return ArchitectureRenderer.render(request, report, checkout.config().assignments());
  }

  public static String brief(BriefRequest request, BriefReport report) {
    return BriefRenderer.render(request, report);
  }

  public static String orientIndex(List<OrientRow> rows) {
    return OrientRenderer.index(rows);
  }

  public static String orientExpansion(Optional<OrientNote> note) {
    return OrientRenderer.expansion(note);
  }

  public static String audit(List<AuditFinding> findings) {
    return LintRenderer.text("plan.md", AuditCheck.warnings(findings));
  }

  /** Return the gate's verdict on a step that prints a gate report. */
  public static String gateReport(String command, Outcome outcome) {
    return gate(command, GateStep.Output.GATE_REPORT, outcome);
  }

  /** Return the gate's verdict on a diagnostics step in a last phase, where no finding can wait. */
  public static String diagnostics(String command, Outcome outcome) {
    return gate(command, GateStep.Output.DIAGNOSTICS, outcome);
  }

  /** Say how a provider's process failed, or nothing if it exited with 0. */
  public static Optional<String> processFailure(String noun, String command, Outcome outcome) {
    return Failures.ofProcess(noun, command, outcome);
  }

  /** Return what to add to a failure's line if the command holds shell syntax, or else nothing. */
  public static String shellSyntaxRemark(String command) {
    return ShellSyntax.remarkOnFailure(new Command(command));
  }

  public static String jsonFailure(String noun, InvalidJsonException failure) {
    return Failures.ofJson(noun, failure);
  }

  /** Say why phax refuses what a provider printed, or nothing if it accepts it. */
  public static Optional<String> answerFailure(String noun, byte[] stdout, Format<?> format) {
    return DeclaredProvider.read(noun, stdout, format) instanceof Answer.Failed<?> failed
        ? Optional.of(failed.reason())
        : Optional.empty();
  }

  private static String gate(String command, GateStep.Output output, Outcome outcome) {
    return GateRenderer.text(
        new GateResult(List.of(StepJudge.judge(command, output, outcome, new ClosedScopes.All()))));
  }
}
