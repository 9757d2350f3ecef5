package dev.phaxkit.conformance.internal.cli;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.checks.DocumentChecks;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.conformance.internal.report.CallReport;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.time.Duration;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@CommandLine.Command(
    description = "Judge a saved answer, and show every problem at once.",
    footer = {
      "",
      "Example:",
      "  phax-conformance validate --hook brief --release 0.21.0 answer.json"
    })
final class ValidateDocumentCommand implements KitCommand {
  @Option(
      names = "--hook",
      required = true,
      paramLabel = "HOOK",
      description = "One of: ${COMPLETION-CANDIDATES}.")
  Hook hook = Hook.ARCHITECTURE;

  @Option(
      names = "--release",
      paramLabel = "X.Y.Z",
      description = "Judge the answer as this upstream release would.")
  Dialect dialect = Dialect.THIS_PHAX;

  @Option(names = "--strict", description = "Make a warning fail.")
  boolean strict;

  @Parameters(paramLabel = "FILE", description = "The answer, or - for stdin.")
  Path file = Path.of("-");

  @Override
  public int run(Console console) {
    Judge judge = new Judge(Subjects.protocol(hook), dialect);
    JudgedCall reply =
        judge.judge(
            Request.NONE,
            new Outcome(new Ending.Exited(0), console.read(file), "", Duration.ZERO),
            "",
            "");
    Verdict verdict = DocumentChecks.verdict(reply, judge);
    console.terminal().print(CallReport.conclusion(reply, verdict));
    return verdict.status() == Status.FAILED || (strict && verdict.isFinding()) ? 1 : 0;
  }
}
