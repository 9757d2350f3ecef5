package dev.phaxkit.sdk;

import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The commit that a change started from. Only it can show that a finding is old.
 *
 * <pre>{@code
 * Base base = Base.of(tree, request);
 * OldResults old = base.results(command, copy -> fingerprints(copy.tool(command).run(), copy));
 * boolean isOld = old.pair(Fingerprint.of(rule, place, message));
 * }</pre>
 */
public final class Base {
  /** Runs a tool in a tree, through {@link WorkTree#tool}, and reads its results. */
  @FunctionalInterface
  public interface Check {
    /** Return the results, or throw the tool's {@link ToolRun#failure} if it did not do its job. */
    Collection<Fingerprint> resultsIn(WorkTree copy) throws IOException, InterruptedException;
  }

  private final WorkTree tree;
  private final String commit;
  private @Nullable Changes changes;

  private Base(WorkTree tree, String commit) {
    this.tree = tree;
    this.commit = commit;
  }

  /** Take the request's base, or else the variable {@code PHAX_BASE}, or else {@code HEAD}. */
  public static Base of(WorkTree tree, Optional<GateRequest> request) {
    // The variable is about this process's own tree, and not one that a test names.
    String variable =
        CallDirectory.given().isPresent() ? "" : System.getenv().getOrDefault("PHAX_BASE", "");
    return new Base(
        tree, request.isPresent() ? request.get().base() : variable.isBlank() ? "HEAD" : variable);
  }

  /** Return the commit's name, which may be {@code HEAD}. */
  public String commit() {
    return commit;
  }

  /** Return {@link WorkTree#changesSince} this commit. git is asked only once. */
  public Changes changes() throws IOException, InterruptedException {
    if (changes == null) {
      changes = tree.changesSince(commit);
    }
    return changes;
  }

  /**
   * Get a tool's results at this commit: from the cache, or else by running the check in a scratch
   * copy, with a copy of the tree's installed dependencies. Call it only if a result may be old.
   *
   * @param command the tool's words, and then any option of yours that changes its results
   * @return no results, but a {@link OldResults#problem}, if the commit cannot be checked
   */
  public OldResults results(List<String> command, Check check)
      throws IOException, InterruptedException {
    Changes since = changes();
    try {
      return OldResults.of(cachedOrChecked(command, check), since);
    } catch (ToolFailedException | DeclineException | IOException e) {
      String reason = e instanceof IOException ? e.toString() : String.valueOf(e.getMessage());
      return new OldResults(List.of(), since, Optional.of(Text.clip(Text.oneLine(reason), 700)));
    }
  }

  /**
   * Cache the old results that the working tree still has, once its check has passed. When that
   * tree is committed it is the next phase's base, which then need not be checked again.
   */
  public void carryOver(List<String> command, Collection<Fingerprint> stillThere)
      throws IOException, InterruptedException {
    if (!changes().files().isEmpty()) {
      new ResultCache(tree, command, List.of()).putForWorkingTree(stillThere);
    }
  }

  private Collection<Fingerprint> cachedOrChecked(List<String> command, Check check)
      throws IOException, InterruptedException {
    String treeId = tree.git().text("rev-parse --verify", commit + "^{tree}").strip();
    ToolNeeds needs = new ToolNeeds(tree, command);
    List<String> scripts = needs.scripts();
    ResultCache cache =
        new ResultCache(tree, command, scripts.stream().filter(changes()::isNew).toList());
    Optional<List<Fingerprint>> cached = cache.get(treeId);
    if (cached.isPresent()) {
      return cached.get();
    }
    needs.requirePackagesOf(commit, changes());
    try (ScratchCopy copy = ScratchCopy.at(commit, tree, scripts)) {
      Collection<Fingerprint> results = check.resultsIn(copy.tree());
      cache.put(treeId, results);
      return results;
    }
  }
}
