package dev.phaxkit.conformance.internal.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.releases.ReleaseTable;
import dev.phaxkit.phax.facade.PhaxOutput;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Formats;
import dev.phaxkit.schemas.internal.format.Release;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import dev.phaxkit.schemas.internal.json.Reading;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decide what one release of phax makes of a provider's output. */
public final class Judge {
  private static final int KEPT_ANSWER = 100_000;

  private final Protocol protocol;
  private final @Nullable Release release;
  private final Duration limit;

  public Judge(Protocol protocol, @Nullable Release release, Duration limit) {
    this.protocol = protocol;
    this.release = release;
    this.limit = limit;
  }

  /** Say why the release lacks the hook, if it does. */
  public Optional<String> absence() {
    return release == null || ReleaseTable.era(protocol.hook(), release).isPresent()
        ? Optional.empty()
        : Optional.of(ReleaseTable.absence(protocol.hook(), release));
  }

  public JudgedCall judge(Request request, Outcome outcome, String command, String replay) {
    JudgedCall reply = read(request, outcome, command);
    Verdict verdict =
        reply.verdict().isFinding()
            ? reply.verdict()
            : EndingJudge.warning(protocol, outcome, limit).orElse(reply.verdict());
    String printed =
        new String(outcome.stdout(), 0, Math.min(outcome.stdout().length, KEPT_ANSWER), UTF_8);
    return new JudgedCall(
        request,
        outcome,
        verdict.withExchange(request.text(), printed).withReplay(replay),
        reply.answer(),
        reply.ignoredKeys());
  }

  public boolean readsAsThisPhax() {
    return usualFormat().equals(ReleaseTable.ownFormat(protocol.hook()));
  }

  /** Return the line in which this project's phax refuses what a provider printed. */
  public Optional<String> refusalLine(JudgedCall reply) {
    Format<?> format = protocol.answerFormat(usualFormat(), reply.request().json(), Json.NULL);
    return release == null
        ? PhaxOutput.answerFailure(protocol.noun(), reply.outcome().stdout(), format)
        : Optional.empty();
  }

  boolean knows(Format<?> format) {
    return !format.release().isAfter(running());
  }

  /** Load the schema validator while the first call is under way. */
  void prepare() {
    PublishedSchemas.preload(usualFormat());
  }

  private JudgedCall read(Request request, Outcome outcome, String command) {
    Optional<Verdict> ended = EndingJudge.withoutAnswer(protocol, outcome, command);
    if (ended.isPresent()) {
      return unanswered(request, outcome, ended.get());
    }
    Object answer;
    try {
      answer = Json.parse(outcome.stdout());
    } catch (InvalidJsonException e) {
      return unanswered(request, outcome, JsonFaults.verdict(protocol, e, request, outcome));
    }
    Object asked = request.json();
    if (answer.equals(asked) && !asked.equals(Json.NULL)) {
      return unanswered(
          request,
          outcome,
          ProviderRule.ECHO.broken(
              protocol.noun() + " printed the request back instead of an answer"));
    }
    Format<?> format = protocol.answerFormat(usualFormat(), asked, answer);
    Reading<?> reading = format.read(answer, running());
    List<Problem> problems =
        reading.problems().isEmpty()
            ? PublishedSchemas.problems(format, answer)
            : reading.problems();
    if (!problems.isEmpty()) {
      return unanswered(request, outcome, refusal(format, problems));
    }
    Verdict verdict =
        outcome.ending() instanceof Ending.Exited exited && exited.code() != 0
            ? protocol.judgeFailingExit(answer, exited.code())
            : Verdict.passed();
    return new JudgedCall(request, outcome, verdict, answer, reading.ignoredKeys());
  }

  private Verdict refusal(Format<?> format, List<Problem> problems) {
    String phax = release == null ? "phax" : "phax " + release;
    String summary =
        phax
            + " refuses the "
            + protocol.noun()
            + "'s answer"
            + format.url().map(url -> "; it reads " + url).orElse("");
    return problems.get(0).path().equals(Stamp.KEY) && problems.size() == 1
        ? ProviderRule.STAMP.unless(summary, problems)
        : ProviderRule.SHAPE
            .unless(summary, problems)
            .withFix(
                "Correct each field above: phax-conformance schema "
                    + format.name()
                    + " prints the whole format.");
  }

  private static JudgedCall unanswered(Request request, Outcome outcome, Verdict verdict) {
    return new JudgedCall(request, outcome, verdict, null, List.of());
  }

  private Format<?> usualFormat() {
    return Optional.ofNullable(release)
        .flatMap(upstream -> ReleaseTable.era(protocol.hook(), upstream))
        .flatMap(era -> Formats.find(era.answer(), running()))
        .orElseGet(() -> ReleaseTable.ownFormat(protocol.hook()));
  }

  private Release running() {
    return release == null ? Release.CURRENT : release;
  }
}
