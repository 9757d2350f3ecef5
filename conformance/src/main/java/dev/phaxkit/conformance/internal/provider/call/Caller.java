package dev.phaxkit.conformance.internal.provider.call;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.core.process.Launch;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.process.ShellWord;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts one provider's process. The checks for several releases share one caller, and so share its
 * calls.
 */
public final class Caller {
  /** phax waits for a gate step for ever, which a check cannot do. */
  private static final Duration WAIT_WITHOUT_LIMIT = Duration.ofMinutes(10);

  private static final int LONGEST_REPLAYED_REQUEST = 2000;

  private final Subject subject;
  private final CheckedRepository repository;
  private final Duration limit;
  private final Traces traces = new Traces();
  private final Map<Request, Outcome> remembered = new HashMap<>();
  private final List<Map.Entry<Request, Outcome>> inWorktree = new ArrayList<>();
  private @Nullable String whyStopped;

  public Caller(Subject subject, CheckedRepository repository, @Nullable Duration timeout) {
    this.subject = subject;
    this.repository = repository;
    Optional<Duration> fixed = subject.spec().limit();
    this.limit =
        timeout == null
            ? fixed.orElse(WAIT_WITHOUT_LIMIT)
            : fixed.filter(own -> own.compareTo(timeout) < 0).orElse(timeout);
  }

  public Subject subject() {
    return subject;
  }

  public CheckedRepository repository() {
    return repository;
  }

  public Traces traces() {
    return traces;
  }

  /** Call the provider, unless this very request has been sent before. */
  public Outcome once(Request request) {
    return remembered.computeIfAbsent(request, key -> call(request, Conditions.USUAL, repository));
  }

  public Outcome call(Request request, Conditions conditions, CheckedRepository tree) {
    requireNotStopped();
    return traces.watch(
        List.of(request), tree, () -> launch(request, conditions, tree).limit(limit).run());
  }

  /** Call it in a rehearsal's worktree, and keep the exchange for other releases to judge. */
  public Outcome callInWorktree(Request request, CheckedRepository tree) {
    Outcome outcome = call(request, Conditions.USUAL, tree);
    inWorktree.add(Map.entry(request, outcome));
    return outcome;
  }

  public List<Map.Entry<Request, Outcome>> exchangesInWorktree() {
    return List.copyOf(inWorktree);
  }

  /** Make a call without looking for files that it changes, which costs more than a quick call. */
  public Outcome callUnwatched(Request request, Conditions conditions, CheckedRepository tree) {
    requireNotStopped();
    return traces.watchProcesses(() -> launch(request, conditions, tree).limit(limit).run());
  }

  /**
   * Send several requests at once. The time limit grows with their number, since the calls share
   * the processors and may queue for a lock.
   */
  public List<Outcome> together(List<Request> requests) {
    requireNotStopped();
    Duration shared = limit.multipliedBy(requests.size());
    return traces.watch(
        requests,
        repository,
        () -> {
          List<CompletableFuture<Outcome>> running =
              requests.stream()
                  .map(request -> launch(request, Conditions.USUAL, repository).limit(shared))
                  .map(
                      launch ->
                          CompletableFuture.supplyAsync(
                              launch::run, call -> new Thread(call).start()))
                  .toList();
          return running.stream().map(CompletableFuture::join).toList();
        });
  }

  /**
   * Make no more calls. The first check to get here ends with the verdict, and every later one is
   * skipped.
   */
  public Halt giveUp(Verdict verdict, String because) {
    requireNotStopped();
    whyStopped = "Not tried: the " + subject.spec().noun() + " " + because + ".";
    return new Halt(verdict);
  }

  /**
   * Return a shell line that makes the same call, or nothing if the request is too long to show.
   */
  public String replayLine(Request request) {
    if (request.text().length() > LONGEST_REPLAYED_REQUEST) {
      return "";
    }
    return "(cd %s && printf %s %s | %s%s)"
        .formatted(
            ShellWord.quote(repository.root().toString()),
            request.text().endsWith("\n") ? "'%s\\n'" : "%s",
            ShellWord.quote(request.text().stripTrailing()),
            request.variables().entrySet().stream()
                .map(each -> each.getKey() + "=" + ShellWord.quote(each.getValue()) + " ")
                .collect(joining()),
            Shell.line(subject.command()));
  }

  private void requireNotStopped() {
    if (whyStopped != null) {
      throw Halt.skip(whyStopped);
    }
  }

  private Launch launch(Request request, Conditions conditions, CheckedRepository tree) {
    List<String> command =
        Stream.concat(conditions.wrapper().stream(), subject.command().stream()).toList();
    return request
        .addTo(Launch.of(Shell.inAnyLocale(command), tree.root()))
        .environment(traces::mark)
        .environment(conditions.environment());
  }
}
