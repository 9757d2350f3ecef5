package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.judge.HookReading;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the kit knows about one hook, beyond its entry in the catalogue. */
public interface Protocol extends HookReading {
  Hook hook();

  @Override
  default HookSpec spec() {
    return Hooks.withId(hook().toString()).orElseThrow();
  }

  /** Return the kinds of request to try, the most ordinary first. */
  default List<Sample> samples() {
    return Sample.ofPlans(Sample.PLANNED);
  }

  /** Return the samples whose paths are sent together, in one request, to save calls. */
  default List<Sample> foldedSamples() {
    return List.of(Sample.MISSING, Sample.NON_ASCII, Sample.MANY_PATHS);
  }

  /** Write a request. By default it is a gate step's. */
  default Map<String, Object> request(
      PlanPosition position, CheckedRepository repository, Dialect dialect) {
    return GateFormat.REQUEST.write(position.gateRequest(repository));
  }

  /** Return this hook's own checks that compare several answers or make calls of their own. */
  default List<Check> checks() {
    return List.of();
  }

  /** Return how many calls of the budget to keep for {@link #checks}. */
  default int callsOfOwnChecks() {
    return 0;
  }

  /** Return this hook's own checks that judge one answer at a time. */
  default List<AnswerCheck> answerChecks() {
    return List.of();
  }

  /** Return the findings in an answer, for a hook that reports where rules are broken. */
  default List<LocatedFinding> findings(JudgedCall answered) {
    return List.of();
  }

  /** Return what an answer holds, under the nouns by which the summary counts it. */
  List<Evidence.Items> contents(JudgedCall answered);

  /** Write what phax prints for an accepted answer that is in the format that this phax reads. */
  String render(JudgedCall accepted, Session session);

  /** Return a request of another kind that an answer leads to, if the hook has one. */
  default Optional<Request> followUp(JudgedCall answered) {
    return Optional.empty();
  }

  /** Tell whether a correct provider may refuse a request because of the kind of files in it. */
  default boolean mayRefuseOtherFiles() {
    return false;
  }

  /** Say why refusing every request is no fault in this repository, if it is none. */
  default Optional<String> excuseForRefusing(CheckedRepository repository) {
    return Optional.empty();
  }

  /** Write what phax would print for any call, or nothing if that is not known. */
  default String output(JudgedCall call, Session session) {
    return call.isAccepted() && session.judge().readsAsThisPhax() ? render(call, session) : "";
  }
}
