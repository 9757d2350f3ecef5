package dev.phaxkit.conformance.internal.hooks;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.Reply;
import dev.phaxkit.conformance.internal.provider.Repository;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Scenario;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.brief.BriefRenderer;
import dev.phaxkit.phax.config.HookKey;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.internal.format.BriefFormat;
import dev.phaxkit.schemas.internal.format.Format;
import java.util.List;
import java.util.Map;
import java.util.Optional;

final class BriefProtocol implements Protocol {
  @Override
  public Hook hook() {
    return Hook.BRIEF;
  }

  @Override
  public Optional<HookKey> key() {
    return Optional.of(HookKey.BRIEF);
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
                List.of(new Scenario(repository.plan(), 0, Scenario.Asking.PATHS_IN_PHASE)));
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
  public Map<String, Object> request(Scenario scenario, Repository repository) {
    boolean outsideAPhase =
        scenario.asking() == Scenario.Asking.PATHS && !scenario.files().isEmpty();
    return BriefFormat.REQUEST.write(
        new BriefRequest(
            outsideAPhase ? null : scenario.gateRequest(repository),
            scenario.asking() == Scenario.Asking.PHASE ? List.of() : scenario.files()));
  }

  @Override
  public List<Check> checks() {
    return List.of(Locations.RELATIVE);
  }

  @Override
  public String render(Reply reply, Session session) {
    return BriefFormat.REQUEST
        .read(reply.request().json())
        .value()
        .map(request -> BriefRenderer.render(request, reply.as(BriefFormat.REPORT)))
        .orElse("");
  }

  @Override
  public Optional<String> fieldAboutTheTree() {
    return Optional.of("findings");
  }
}
