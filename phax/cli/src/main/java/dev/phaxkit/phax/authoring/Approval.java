package dev.phaxkit.phax.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.Progress;
import dev.phaxkit.core.UserFiles;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.plan.Plan;
import dev.phaxkit.core.plan.PlanApproval;
import dev.phaxkit.core.plan.PlanReader;
import dev.phaxkit.core.plan.PlanReading;
import dev.phaxkit.core.process.ShellWord;
import dev.phaxkit.core.render.LintFinding;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.phax.lint.Lint;
import dev.phaxkit.phax.store.Slugs;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Approve a plan: lint it, record that in its front matter, and commit that one file. */
public record Approval(Workspace workspace, Config config, Progress progress) {
  /**
   * Approve one, or refuse with exit code 12 and change nothing.
   *
   * @param by who approves it, which is empty if nobody is known to
   */
  public void approve(String name, String by) throws IOException {
    if (!by.matches("operator|machine:" + Slugs.PATTERN)) {
      throw refusal(
          name,
          (by.isEmpty() ? "there is no terminal" : Text.quote(by) + " is no approver")
              + ": pass --by operator, or --by machine:<slug>",
          List.of());
    }
    byte[] original = UserFiles.read(workspace.directory().resolve(name), name);
    Path file = workspace.directory().resolve(name).toRealPath();
    if (!file.startsWith(workspace.root())) {
      throw refusal(name, "it is outside the working tree", List.of());
    }
    requireSound(name, PlanReader.read(original));
    Repository repository = new Repository(workspace.root());
    repository.requireIdentity();
    String baseline = repository.head().substring(0, 7);
    String approved =
        PlanApproval.addTo(new String(original, UTF_8), LocalDate.now(ZoneOffset.UTC), baseline);
    String path = workspace.root().relativize(file).toString();
    Files.writeString(file, approved);
    try {
      PlanFile.commitAlone(
          workspace.git(),
          path,
          "docs: approve the plan " + file.getFileName() + "\n\nApproved-by: " + by);
    } catch (PhaxException e) {
      Files.write(file, original);
      workspace.git().attempt("--literal-pathspecs", "reset", "--quiet", "--", path);
      throw e;
    }
    progress.line("Approved and committed " + path + ", against " + baseline);
    progress.line("To run it: phax run --plan " + ShellWord.quote(name));
  }

  private void requireSound(String name, PlanReading reading) {
    Plan.Status status = reading.plan().flatMap(Plan::status).orElse(Plan.Status.DRAFT);
    if (status == Plan.Status.ABANDONED || status == Plan.Status.COMPLETED) {
      throw refusal(name, "its status is " + status, List.of());
    }
    List<String> errors = new ArrayList<>();
    for (LintFinding finding : Lint.check(reading, config, workspace.root())) {
      Consumer<String> sink = finding.isError() ? errors::add : progress::warn;
      sink.accept((finding.phase() == null ? "" : finding.phase() + ": ") + finding.message());
    }
    if (!errors.isEmpty()) {
      throw refusal(name, "lint found " + Text.count(errors.size(), "error"), errors);
    }
  }

  private static PhaxException refusal(String name, String why, List<String> details) {
    return new PhaxException(
        ExitCode.PLAN_STATUS, name + " is not approved, because " + why, details);
  }
}
