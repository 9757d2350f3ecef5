package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.PlanPosition;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import java.util.List;

/** Builds the requests that one phax would send to one provider. */
public final class Requests {
  private static final Sample NONE = Sample.empty("none");

  private final Protocol protocol;
  private final CheckedRepository repository;
  private final Dialect dialect;
  private final boolean sent;

  Requests(Protocol protocol, Caller caller, Judge judge) {
    this.protocol = protocol;
    this.repository = caller.repository();
    this.dialect = judge.dialect();
    this.sent =
        protocol.spec().requestUse() == HookSpec.RequestUse.ALWAYS
            || (caller.subject().getsRequest()
                && !judge.exchange().request().release().isAfter(dialect.release()));
  }

  /** Tell whether the provider gets requests at all. A gate step's stdin may be closed instead. */
  public boolean areSent() {
    return sent;
  }

  public Request at(PlanPosition position) {
    return sent ? Request.of(protocol.request(position, repository, dialect)) : Request.NONE;
  }

  /** Return what a gate step gets at one gate: its base and, if it asks for it, the request. */
  public Request atGate(GateRequest gate) {
    return (sent ? Request.of(GateFormat.REQUEST.write(gate)) : Request.NONE).withBase(gate.base());
  }

  /** Return the most ordinary request. */
  public Request first() {
    return of(samples().get(0)).get(0);
  }

  List<Sample> samples() {
    return sent ? protocol.samples() : List.of(NONE);
  }

  List<Request> of(Sample sample) {
    return sample.positions().apply(repository).stream()
        .map(this::at)
        .map(request -> sample.paths() == Sample.Paths.NON_ASCII ? request.inCLocale() : request)
        .distinct()
        .toList();
  }

  /** Return one request, under {@code LC_ALL=C}, that holds the paths of several samples. */
  Request folding(List<Sample> samples) {
    List<String> paths =
        samples.stream()
            .flatMap(sample -> sample.positions().apply(repository).stream())
            .flatMap(position -> position.files().stream())
            .distinct()
            .toList();
    return at(PlanPosition.of(paths)).inCLocale();
  }
}
