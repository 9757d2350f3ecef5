package dev.phaxkit.conformance.internal.provider;

import dev.phaxkit.conformance.internal.Shell;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.phax.process.Ending;
import dev.phaxkit.phax.process.Outcome;
import dev.phaxkit.schemas.internal.format.Release;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One provider, as one release sees it. Checks share its calls. */
public final class Session {
  private static final int LONGEST_REPLAYED_REQUEST = 2000;

  private final Caller caller;
  private final Judge judge;
  private final Map<Request, JudgedCall> judged = new ConcurrentHashMap<>();

  public Session(Caller caller, @Nullable Release release) {
    this.caller = caller;
    this.judge = new Judge(caller.subject().protocol(), release, caller.limit());
  }

  public Subject subject() {
    return caller.subject();
  }

  public CheckedRepository repository() {
    return caller.repository();
  }

  public Judge judge() {
    return judge;
  }

  public boolean sendsRequests() {
    return subject().getsRequest() && judge.knows(subject().protocol().requestFormat());
  }

  public List<Sample> samples() {
    return sendsRequests() ? subject().protocol().samples() : List.of(Sample.empty("none"));
  }

  public Request request(PlanPosition scenario) {
    return sendsRequests()
        ? Request.of(subject().protocol().request(scenario, repository()))
        : Request.NONE;
  }

  public List<Request> requests(Sample sample) {
    return sample.scenarios().apply(repository()).stream()
        .map(scenario -> new Request(request(scenario).text(), sample.cLocale()))
        .distinct()
        .toList();
  }

  public Request firstRequest() {
    return requests(samples().get(0)).get(0);
  }

  /** Send a request, unless another check has. */
  public JudgedCall ask(Request request) {
    return ask(request, Conditions.USUAL);
  }

  /** The same, under conditions that the provider cannot tell from the usual ones. */
  public JudgedCall ask(Request request, Conditions conditions) {
    judge.prepare();
    Outcome outcome = caller.once(request, conditions);
    return stopIfHopeless(judged.computeIfAbsent(request, key -> judge(request, outcome)));
  }

  public JudgedCall askAfresh(Request request) {
    return stopIfHopeless(attempt(request, Conditions.USUAL));
  }

  /** Make a call of its own, whose timeout does not end the other checks. */
  public JudgedCall attempt(Request request, Conditions conditions) {
    return judge(request, caller.call(request, conditions));
  }

  /** Return the first reply that is not a decline or, if all are, the first decline. */
  public JudgedCall firstVerdict() {
    for (Sample sample : samples()) {
      for (Request request : requests(sample)) {
        JudgedCall reply = ask(request);
        if (!reply.isDeclined()) {
          return reply;
        }
      }
    }
    return ask(firstRequest());
  }

  /** Return an ordinary accepted reply, or skip the check. */
  public JudgedCall ordinary() {
    JudgedCall reply = firstVerdict();
    if (!reply.isAccepted()) {
      throw noAnswer();
    }
    return reply;
  }

  /**
   * Return the accepted replies to some samples, whose own cases report the others, or skip the
   * check.
   */
  public List<JudgedCall> accepted(List<Sample> samples) {
    List<JudgedCall> replies =
        samples.stream()
            .flatMap(sample -> requests(sample).stream())
            .map(this::ask)
            .filter(JudgedCall::isAccepted)
            .toList();
    if (replies.isEmpty()) {
      throw noAnswer();
    }
    return replies;
  }

  /** Judge each accepted reply to the samples, and return the first finding. */
  public Verdict judgeEach(List<Sample> samples, Function<JudgedCall, Verdict> check) {
    return accepted(samples).stream()
        .map(reply -> reply.about(check.apply(reply)))
        .filter(Verdict::isFinding)
        .findFirst()
        .orElse(Verdict.passed());
  }

  /** Report a provider that cannot be called, and skip its other checks. */
  public Halt giveUp(Verdict verdict, String because) {
    return caller.stop("Not tried: the " + subject().protocol().noun() + " " + because + ".")
        ? new Halt(verdict)
        : caller.skip();
  }

  /** Write what phax would print for a reply, or nothing if that is not known. */
  public String render(JudgedCall reply) {
    return reply.isAccepted() && judge.readsAsThisPhax()
        ? subject().protocol().render(reply, this)
        : "";
  }

  private static Halt noAnswer() {
    return Halt.skip("Not tried: it needs an answer that phax accepts.");
  }

  private JudgedCall stopIfHopeless(JudgedCall reply) {
    Ending ending = reply.outcome().ending();
    if (ending instanceof Ending.TimedOut || ending instanceof Ending.NotStarted) {
      throw giveUp(
          reply.verdict(), ending instanceof Ending.TimedOut ? "timed out" : "cannot start");
    }
    return reply;
  }

  private JudgedCall judge(Request request, Outcome outcome) {
    return judge.judge(request, outcome, Shell.line(subject().command()), replay(request));
  }

  private String replay(Request request) {
    if (request.text().length() > LONGEST_REPLAYED_REQUEST) {
      return "";
    }
    String format = request.text().endsWith("\n") ? "'%s\\n'" : "%s";
    return "(cd "
        + Shell.quote(repository().root().toString())
        + " && printf "
        + format
        + " "
        + Shell.quote(request.text().stripTrailing())
        + " | "
        + (request.cLocale() ? "LC_ALL=C " : "")
        + Shell.line(subject().command())
        + ")";
  }
}
