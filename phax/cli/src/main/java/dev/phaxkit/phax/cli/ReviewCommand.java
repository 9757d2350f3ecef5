package dev.phaxkit.phax.cli;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.tree.Repository;
import dev.phaxkit.phax.review.ReviewPage;
import dev.phaxkit.phax.review.RunEnding;
import dev.phaxkit.phax.store.RunFolder;
import dev.phaxkit.phax.store.RunState;
import dev.phaxkit.phax.store.WorktreeLinks;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code phax review-handoff <name>} */
final class ReviewCommand implements Subcommand {
  @Override
  public String name() {
    return "review-handoff";
  }

  @Override
  public String summary() {
    return "Write a run's review-handoff.md again.";
  }

  @Override
  public List<String> examples() {
    return List.of("phax review-handoff add-invoices");
  }

  @Override
  public void declare(CommandSpec spec) {
    RunName.declare(spec);
  }

  @Override
  public ExitCode run(ParseResult arguments, Invocation session) throws IOException {
    RunFolder folder = session.run(RunName.of(arguments));
    RunState state = folder.load();
    Repository repository = new Repository(session.workspace().root());
    new WorktreeLinks(repository, folder).requireOwnerOf(state);
    ReviewPage.write(folder, state, folder.loadPlan(state), repository.git());
    RunEnding.costAndReview(folder, state).forEach(session.terminal()::line);
    return ExitCode.OK;
  }
}
