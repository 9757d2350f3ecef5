package dev.phaxkit.conformance.internal.provider.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class BriefProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.BRIEF;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.of(Hooks.BRIEF);
  }

  @Override
  public Format<?> requestFormat() {
    return BriefFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    Sample pathsInPhase =
        new Sample(
            "paths-in-phase",
            false,
            repository ->
                List.of(
                    new PlanPosition(repository.plan(), 0, PlanPosition.Asking.PATHS_IN_PHASE)));
    return List.of(
        Sample.REAL,
        Sample.PLANNED,
        pathsInPhase,
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS);
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    boolean outsideAPhase =
        scenario.asking() == PlanPosition.Asking.PATHS && !scenario.files().isEmpty();
    return BriefFormat.REQUEST.write(
        new BriefRequest(
            outsideAPhase ? null : scenario.gateRequest(repository),
            scenario.asking() == PlanPosition.Asking.PHASE ? List.of() : scenario.files()));
  }

  @Override
  public List<Check> checks() {
    return List.of(Locations.RELATIVE);
  }

  @Override
  public String render(JudgedCall reply, Session session) {
    return BriefFormat.REQUEST
        .read(reply.request().json())
        .value()
        .map(request -> PhaxOutput.brief(request, reply.as(BriefFormat.REPORT)))
        .orElse("");
  }

  @Override
  public Optional<String> fieldAboutTheTree() {
    return Optional.of("findings");
  }
}
