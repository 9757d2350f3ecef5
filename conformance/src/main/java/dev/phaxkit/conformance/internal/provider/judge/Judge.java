package dev.phaxkit.conformance.internal.provider.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.ProviderRule;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.core.provider.DeclaredProvider;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.Stamp;
import dev.phaxkit.schemas.internal.hook.Dialect;
import dev.phaxkit.schemas.internal.hook.Era;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import dev.phaxkit.schemas.internal.json.Reading;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides what one phax makes of a provider's output. */
public final class Judge {
  private static final int KEPT_ANSWER = 100_000;

  private static final String NO_INPUT =
      "\nIts stdin was closed: a step gets a request only with \"input\": \"gate-request\".";

  private final HookReading hook;
  private final HookSpec spec;
  private final Dialect dialect;

  public Judge(HookReading hook, Dialect dialect) {
    this.hook = hook;
    this.spec = hook.spec();
    this.dialect = dialect;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Say why this phax lacks the hook, if it does, and what to use there instead. */
  public Optional<String> absence() {
    if (spec.era(dialect).isPresent()) {
      return Optional.empty();
    }
    List<Era> eras = spec.eras();
    if (eras.get(0).from().isAfter(dialect.release())) {
      return Optional.of(spec + " came in " + eras.get(0).from());
    }
    return Optional.of(
        spec
            + " was dropped in "
            + eras.get(eras.size() - 1).until().orElseThrow()
            + spec.successor().map(next -> ": move to " + next).orElse(""));
  }

  /** Return the formats of the hook's usual request and answer. */
  public Exchange<?, ?> exchange() {
    return spec.era(dialect).map(Era::exchanges).orElseGet(spec::exchanges).get(0);
  }

  /** Tell whether answers are in the format that this project's phax reads. */
  public boolean readsAsThisPhax() {
    return exchange().answer().equals(spec.exchanges().get(0).answer());
  }

  /** Start loading the schema validator, so that it is ready when the first call ends. */
  public void prepare() {
    PublishedSchemas.preload(exchange().answer());
  }

  public JudgedCall judge(Request request, Outcome outcome, String command, String replay) {
    JudgedCall call = read(request, outcome, command);
    Verdict verdict =
        call.verdict().isFinding()
            ? call.verdict()
            : EndingJudge.warning(spec, outcome).orElse(call.verdict());
    String printed =
        new String(outcome.stdout(), 0, Math.min(outcome.stdout().length, KEPT_ANSWER), UTF_8);
    return new JudgedCall(
        request,
        outcome,
        verdict.withExchange(request.text(), printed).withReplay(replay),
        call.answer(),
        call.ignoredKeys(),
        call.isRefusal());
  }

  /** Judge an answer that was kept in a file. */
  public JudgedCall judgeSaved(byte[] answer) {
    return judge(
        Request.NONE, new Outcome(new Ending.Exited(0), answer, "", Duration.ZERO), "", "");
  }

  /** Return the line in which this project's phax refuses what a provider printed. */
  public Optional<String> refusalLine(JudgedCall call) {
    Format<?> format = hook.answerFormat(exchange().answer(), call.request().json(), Json.NULL);
    return dialect instanceof Dialect.ThisPhax
        ? DeclaredProvider.read(spec.noun(), call.outcome().stdout(), format).failure()
        : Optional.empty();
  }

  private JudgedCall read(Request request, Outcome outcome, String command) {
    Optional<Verdict> ended = EndingJudge.withoutAnswer(spec, outcome, command);
    if (ended.isPresent()) {
      return unanswered(request, outcome, ended.get());
    }
    Object answer;
    try {
      answer = Json.parse(outcome.stdout());
    } catch (InvalidJsonException e) {
      Verdict verdict =
          EndingJudge.uncaught(outcome, command)
              .orElseGet(() -> JsonFaults.verdict(spec, e, outcome));
      boolean diedWithoutInput = request.text().isEmpty() && !outcome.succeeded();
      return unanswered(
          request,
          outcome,
          diedWithoutInput ? verdict.withMessage(verdict.message() + NO_INPUT) : verdict);
    }
    Object asked = request.json();
    if (answer.equals(asked) && !asked.equals(Json.NULL)) {
      return unanswered(
          request,
          outcome,
          ProviderRule.ECHO.broken(spec.noun() + " printed the request back instead of an answer"));
    }
    Format<?> format = hook.answerFormat(exchange().answer(), asked, answer);
    boolean upstream = dialect instanceof Dialect.Upstream;
    answer = upstream ? UpstreamSchemas.withReadableLines(answer) : answer;
    Reading<?> reading = format.read(answer, dialect.release());
    List<Problem> problems =
        new ArrayList<>(
            reading.problems().isEmpty()
                ? PublishedSchemas.problems(format, answer)
                : reading.problems());
    problems.addAll(upstream ? UpstreamSchemas.problems(format, answer) : List.of());
    if (!problems.isEmpty()) {
      return unanswered(request, outcome, wrongShape(format, problems));
    }
    Optional<String> refusal = hook.refusalIn(answer);
    Verdict verdict = Verdict.passed();
    if (refusal.isPresent()) {
      verdict =
          Verdict.of(Status.PASSED, "Refused: " + Text.clip(Text.oneLine(refusal.get()), 2000));
    } else if (outcome.ending() instanceof Ending.Exited exited && exited.code() != 0) {
      verdict = hook.judgeFailingExit(answer, exited.code());
    }
    return new JudgedCall(
        request, outcome, verdict, answer, reading.ignoredKeys(), refusal.isPresent());
  }

  private Verdict wrongShape(Format<?> format, List<Problem> problems) {
    String summary =
        (dialect instanceof Dialect.ThisPhax ? "phax" : dialect.toString())
            + " refuses the "
            + spec.noun()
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
    return new JudgedCall(request, outcome, verdict, null, List.of(), false);
  }
}
