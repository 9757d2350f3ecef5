package dev.phaxkit.conformance.internal.provider.hooks;

import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.Check;
import dev.phaxkit.conformance.internal.provider.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.JudgedCall;
import dev.phaxkit.conformance.internal.provider.PlanPosition;
import dev.phaxkit.conformance.internal.provider.Protocol;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.Sample;
import dev.phaxkit.conformance.internal.provider.Session;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.schemas.Glob;
import dev.phaxkit.schemas.architecture.ArchitectureRequest;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.schemas.internal.format.ArchitectureFormat;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

final class ArchitectureProtocol implements Protocol {
  private static final Sample WHOLE = Sample.empty("whole-repository");
  private static final Pattern LITERAL_START = Pattern.compile("/?[*?]");

  @Override
  public Hook hook() {
    return Hook.ARCHITECTURE;
  }

  @Override
  public Optional<HookSpec> key() {
    return Optional.of(Hooks.ARCHITECTURE);
  }

  @Override
  public Format<?> requestFormat() {
    return ArchitectureFormat.REQUEST;
  }

  @Override
  public List<Sample> samples() {
    return List.of(
        WHOLE,
        Sample.REAL,
        Sample.MISSING,
        Sample.DIRECTORIES,
        Sample.NON_ASCII,
        Sample.MANY_PATHS,
        Sample.PLANNED);
  }

  @Override
  public Map<String, Object> request(PlanPosition scenario, CheckedRepository repository) {
    return ArchitectureFormat.REQUEST.write(new ArchitectureRequest(scenario.files()));
  }

  @Override
  public List<Check> checks() {
    return List.of(
        Check.of(ProviderRule.STABLE_IDS, ArchitectureProtocol::stableIds),
        Check.of(
            ProviderRule.GLOB_MATCHES,
            session ->
                eachGlob(
                    session,
                    ProviderRule.GLOB_MATCHES,
                    "These globs match no file that git sees:",
                    glob -> !matchesAFile(glob, session.repository().files()))),
        Check.of(
            ProviderRule.PORTABLE_GLOB,
            session ->
                eachGlob(
                    session,
                    ProviderRule.PORTABLE_GLOB,
                    "Upstream phax refuses these globs:",
                    glob -> glob.chars().anyMatch(c -> c == '`' || Character.isISOControl(c)))));
  }

  @Override
  public String render(JudgedCall reply, Session session) {
    ArchitectureRequest request =
        ArchitectureFormat.REQUEST
            .read(reply.request().json())
            .value()
            .orElse(new ArchitectureRequest(List.of()));
    return PhaxOutput.architecture(
        request, reply.as(ArchitectureFormat.REPORT), session.repository().workspace());
  }

  private static Verdict stableIds(Session session) {
    Set<String> ids =
        parts(session.accepted(List.of(WHOLE)).get(0)).stream().map(Part::id).collect(toSet());
    return session.judgeEach(
        List.of(Sample.REAL, Sample.DIRECTORIES),
        reply ->
            ProviderRule.STABLE_IDS.unless(
                "The report for some paths has part ids that the whole repository's lacks:",
                parts(reply).stream().map(Part::id).filter(id -> !ids.contains(id)).toList()));
  }

  private static Verdict eachGlob(
      Session session, ProviderRule rule, String summary, Predicate<String> isWrong) {
    return session.judgeEach(
        List.of(WHOLE, Sample.REAL),
        reply -> {
          List<Problem> problems = new ArrayList<>();
          List<Part> parts = parts(reply);
          for (int p = 0; p < parts.size(); p++) {
            List<String> globs = parts.get(p).globs();
            for (int g = 0; g < globs.size(); g++) {
              if (isWrong.test(globs.get(g))) {
                problems.add(new Problem("parts[" + p + "].globs[" + g + "]", globs.get(g)));
              }
            }
          }
          return rule.unless(summary, problems);
        });
  }

  // Only the files that start as the glob does are tried, so many parts do not mean many full
  // scans.
  private static boolean matchesAFile(String pattern, NavigableSet<String> files) {
    String start = LITERAL_START.split(pattern, 2)[0];
    return files.subSet(start, start + Character.MAX_VALUE).stream()
        .anyMatch(Glob.of(pattern)::matches);
  }

  private static List<Part> parts(JudgedCall reply) {
    return reply.as(ArchitectureFormat.REPORT).parts();
  }
}
