package dev.phaxkit.schemas.internal.hook;

import dev.phaxkit.schemas.internal.format.AcceptanceFormat;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.AuditFormat;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.DiagnosticsFormat;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.format.OrientFormat;
import dev.phaxkit.schemas.internal.format.RetiredFormats;
import dev.phaxkit.schemas.internal.format.ScopesFormat;
import dev.phaxkit.schemas.internal.hook.HookSpec.Freedom;
import dev.phaxkit.schemas.internal.hook.HookSpec.NonZeroExit;
import dev.phaxkit.schemas.internal.hook.HookSpec.RequestUse;
import java.util.List;
import java.util.Optional;

/** The one list of hooks. */
public final class Hooks {
  /** The minor number of the oldest upstream release whose formats are known here. */
  private static final int OLDEST = 17;

  public static final HookSpec ARCHITECTURE =
      new HookSpec("architecture", "architecture provider") {
        @Override
        public List<Era> eras() {
          return List.of(Era.since(26, ArchitectureFormat.EXCHANGE));
        }
      }.declaredBy("architecture").limitedTo(60).with(Freedom.SANDBOXED);

  public static final HookSpec BRIEF =
      new HookSpec("brief", "brief provider") {
        @Override
        public List<Era> eras() {
          return List.of(
              Era.since(20, RetiredFormats.BRIEF_EXCHANGE).endingBefore(21).upstreamOnly(),
              Era.since(21, BriefFormat.EXCHANGE));
        }
      }.declaredBy("brief")
          .with(
              new HookSetting(
                  "push",
                  List.of("findings", "findings-and-rules"),
                  "What a phase's prompt takes from its brief."))
          .limitedTo(60)
          .describingTheTreeIn("findings");

  public static final HookSpec GATE_REPORT =
      new HookSpec("gate-report", "gate-report step") {
        @Override
        public List<Era> eras() {
          return List.of(Era.since(21, GateFormat.EXCHANGE));
        }
      }.with(RequestUse.OPTIONAL)
          .with(NonZeroExit.STILL_REPORTS)
          .with(Freedom.MAY_WRITE_CACHES)
          .describingTheTree()
          .runningAlone()
          .indentedUpstream();

  public static final HookSpec ORIENT =
      new HookSpec("orient", "orient provider") {
        @Override
        public List<Era> eras() {
          return List.of(
              Era.since(OLDEST, OrientFormat.INDEX_EXCHANGE, OrientFormat.EXPAND_EXCHANGE)
                  .endingBefore(20));
        }
      }.declaredBy("orient").limitedTo(60).replacedUpstreamBy(BRIEF);

  public static final HookSpec SCOPES =
      new HookSpec("scopes", "scope provider") {
        @Override
        public List<Era> eras() {
          return List.of(Era.since(OLDEST, ScopesFormat.EXCHANGE).endingBefore(20));
        }
      }.declaredBy("scopes").limitedTo(60).replacedUpstreamBy(GATE_REPORT);

  public static final HookSpec PLAN_AUDITOR =
      new HookSpec("plan-auditor", "plan auditor") {
        @Override
        public List<Era> eras() {
          return List.of(Era.since(OLDEST, AuditFormat.EXCHANGE));
        }
      }.declaredBy("planAuditor").limitedTo(30);

  public static final HookSpec DIAGNOSTICS =
      new HookSpec("diagnostics", "diagnostics step") {
        @Override
        public List<Era> eras() {
          return List.of(
              Era.since(OLDEST, DiagnosticsFormat.EXCHANGE).endingBefore(20),
              Era.since(20, RetiredFormats.DIAGNOSTICS_EXCHANGE).endingBefore(21).upstreamOnly());
        }
      }.with(RequestUse.NOT_DEFINED)
          .with(NonZeroExit.STILL_REPORTS)
          .with(Freedom.MAY_WRITE_CACHES)
          .describingTheTree()
          .runningAlone()
          .indentedUpstream()
          .replacedUpstreamBy(GATE_REPORT);

  public static final HookSpec ACCEPTANCE =
      new HookSpec("acceptance", "acceptance provider") {
        @Override
        public List<Era> eras() {
          return List.of(
              Era.since(26, AcceptanceFormat.ORACLE_EXCHANGE)
                  .endingBefore(33)
                  .upstreamOnly()
                  .underKey("oracles"),
              Era.since(33, AcceptanceFormat.EXCHANGE));
        }
      }.declaredBy("acceptance")
          .limitedTo(120)
          .with(NonZeroExit.STILL_REPORTS)
          .with(Freedom.MAY_WRITE_CACHES)
          .describingTheTree()
          .runningAlone()
          .indentedUpstream();

  /** Every hook, in the order in which reports and tables list them. */
  public static final List<HookSpec> ALL =
      List.of(
          ARCHITECTURE, ORIENT, SCOPES, PLAN_AUDITOR, DIAGNOSTICS, BRIEF, GATE_REPORT, ACCEPTANCE);

  private Hooks() {}

  /** Return the hook that a command line or a stored file names. */
  public static Optional<HookSpec> withId(String id) {
    return ALL.stream().filter(hook -> hook.id().equals(id)).findFirst();
  }
}
