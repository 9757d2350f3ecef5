package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The calls that every check shares: those for the hook's samples. A real provider wraps a linter
 * that takes seconds, so the awkward samples are folded into one request. That request is split
 * again only to find out why it was not answered.
 */
public final class Survey {

  private final Session session;
  private final CallBudget budget;
  private final Map<Sample, List<Request>> requests = new HashMap<>();
  private final Lazy<Request> foldedRequest;

  Survey(Session session, CallBudget budget) {
    this.session = session;
    this.budget = budget;
    this.foldedRequest = new Lazy<>(() -> session.requests().folding(folded()));
  }

  static Halt noAnswer() {
    return Halt.skip(
        "Not tried: this check needs an answer that phax accepts, and there was none.");
  }

  public boolean isQuick() {
    return budget.quick();
  }

  List<Sample> samples() {
    List<Sample> all = session.requests().samples();
    return isQuick() ? all.subList(0, 1) : all;
  }

  /** Return the calls for every sample. */
  public List<JudgedCall> calls() {
    return samples().stream().flatMap(sample -> calls(sample).stream()).distinct().toList();
  }

  /** Return the calls for one sample. There are none if the budget or --quick left it out. */
  public List<JudgedCall> calls(Sample sample) {
    List<JudgedCall> calls = new ArrayList<>();
    lazyCalls(sample).forEach(calls::add);
    return calls;
  }

  /** Return the answered calls for some samples, or skip the check if there are none. */
  public List<JudgedCall> answered(List<Sample> samples) {
    List<JudgedCall> answered =
        samples.stream()
            .flatMap(sample -> calls(sample).stream())
            .filter(JudgedCall::isAnswered)
            .distinct()
            .toList();
    if (answered.isEmpty()) {
      throw noAnswer();
    }
    return answered;
  }

  /** Return how many calls the hook's own checks may make within the budget. */
  public int callsLeft() {
    boolean split = !folded().isEmpty() && !foldedCall().isAnswered();
    return session.protocol().callsOfOwnChecks() + (split ? 0 : spareCalls()) + budget.extra();
  }

  /**
   * Return the answered calls that are best to repeat, or skip the check: the one with the widest
   * range of paths and, if there is one, a call with another answer. A provider that loses its
   * request cannot get both right.
   */
  List<JudgedCall> worthRepeating() {
    JudgedCall ordinary = session.ordinary();
    if (isQuick() && quickCalls().size() > 1) {
      throw Halt.skip("Not tried: it took both calls of --quick to get one answer.");
    }
    JudgedCall widest = !folded().isEmpty() && foldedCall().isAnswered() ? foldedCall() : ordinary;
    Stream<JudgedCall> others =
        calls().stream().filter(call -> call.isAnswered() && !call.hasSameAnswerAs(widest));
    return Stream.concat(Stream.of(widest), others.limit(1)).toList();
  }

  /** Like {@link #calls(Sample)}, but each call is made only when the iteration reaches it. */
  Iterable<JudgedCall> lazyCalls(Sample sample) {
    if (folded().contains(sample)) {
      return unfold(sample);
    }
    if (isQuick()) {
      return sample.equals(samples().get(0)) ? quickCalls() : List.of();
    }
    return () -> requestsOf(sample).stream().map(session::ask).iterator();
  }

  /** Send the most ordinary request and, only if it is turned away, one other. */
  private List<JudgedCall> quickCalls() {
    JudgedCall first = session.ask(session.requests().first());
    if (!first.isDeclinedOrRefused()) {
      return List.of(first);
    }
    return session.requests().samples().stream()
        .flatMap(sample -> requestsOf(sample).stream())
        .distinct()
        .limit(2)
        .map(session::ask)
        .toList();
  }

  private List<JudgedCall> unfold(Sample sample) {
    JudgedCall shared = foldedCall();
    if (shared.isAnswered()) {
      return List.of(shared);
    }
    if (shared.isDeclinedOrRefused()) {
      // Declining is legal, so these calls count against the budget.
      return folded().indexOf(sample) < spareCalls() ? List.of(alone(sample)) : List.of();
    }

    JudgedCall own = alone(sample);
    // If only the combination fails, the last of its samples reports that.
    boolean unexplained =
        sample.equals(folded().get(folded().size() - 1))
            && folded().stream().noneMatch(each -> alone(each).isFailure());
    return List.of(unexplained ? shared : own);
  }

  private JudgedCall alone(Sample sample) {
    return session.ask(requestsOf(sample).get(0));
  }

  private JudgedCall foldedCall() {
    // A provider that hangs on every request is found out, and given up on, by the ordinary one.
    session.ask(session.requests().first());
    return session.askAndGoOn(foldedRequest.get());
  }

  private List<Sample> folded() {
    return isQuick() || !session.requests().areSent()
        ? List.of()
        : session.protocol().foldedSamples();
  }

  private List<Request> requestsOf(Sample sample) {

    return requests.computeIfAbsent(sample, session.requests()::of);
  }

  private int spareCalls() {
    HookSpec spec = session.protocol().spec();
    int forSamples =
        samples().stream()
                .filter(sample -> !folded().contains(sample))
                .mapToInt(sample -> requestsOf(sample).size())
                .sum()
            + (folded().isEmpty() ? 0 : 1);
    return CallBudget.usualCalls(spec)
        - forSamples
        - CommonChecks.callsOfOwn(spec)
        - session.protocol().callsOfOwnChecks();
  }
}
