package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that the kit knows about one hook. */
public interface Protocol {
  Hook hook();

  /** Return the config key that declares it, or nothing for a gate step. */
  Optional<HookSpec> key();

  Format<?> requestFormat();

  /** Return the requests to try, the most ordinary first. */
  List<Sample> samples();

  Map<String, Object> request(PlanPosition scenario, CheckedRepository repository);

  /** Return the checks that only this hook has. */
  List<Check> checks();

  /** Write what phax prints for an accepted answer, in the format that this phax reads. */
  String render(JudgedCall reply, Session session);

  /** Choose among a hook's answer formats. The request is JSON null if there is none. */
  default Format<?> answerFormat(Format<?> usual, Object request, Object answer) {
    return usual;
  }

  /** Judge an accepted answer together with a non-zero exit, as only a gate step's is. */
  default Verdict judgeFailingExit(Object answer, int exitCode) {
    return Verdict.passed();
  }

  /** Return a request of another kind that an answer leads to, if the hook has one. */
  default Optional<Request> followUp(JudgedCall reply) {
    return Optional.empty();
  }

  /** Return the field of an answer that reports the state of the files, as a gate step does. */
  default Optional<String> fieldAboutTheTree() {
    return Optional.empty();
  }

  default boolean isGateStep() {
    return key().isEmpty();
  }

  default String noun() {
    return key().map(HookSpec::noun).orElse(hook() + " step");
  }
}
