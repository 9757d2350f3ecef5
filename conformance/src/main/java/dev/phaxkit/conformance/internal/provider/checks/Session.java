package dev.phaxkit.conformance.internal.provider.checks;

import dev.phaxkit.conformance.internal.provider.call.Caller;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import dev.phaxkit.conformance.internal.provider.call.Conditions;
import dev.phaxkit.conformance.internal.provider.call.Request;
import dev.phaxkit.conformance.internal.provider.call.Subject;
import dev.phaxkit.conformance.internal.provider.judge.Judge;
import dev.phaxkit.conformance.internal.provider.judge.JudgedCall;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ShellSyntax;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Outcome;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.hook.Dialect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One provider as one phax sees it. Checks call the provider through it, and share the answers. */
public final class Session {
  private final Protocol protocol;
  private final Caller caller;
  private final Judge judge;
  private final Requests requests;
  private final Survey survey;
  private final Evidence evidence;
  private final Map<Request, JudgedCall> judged = new HashMap<>();
  private final List<Runnable> furtherCalls = new ArrayList<>();

  public Session(Protocol protocol, Caller caller, Dialect dialect, CallBudget budget) {
    this.protocol = protocol;
    this.caller = caller;
    this.judge = new Judge(protocol, dialect);
    this.requests = new Requests(protocol, caller, judge);
    this.evidence = new Evidence(protocol, judge);
    this.survey = new Survey(this, budget);
  }

  public Protocol protocol() {
    return protocol;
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

  public Requests requests() {
    return requests;
  }

  public Survey survey() {
    return survey;
  }

  public Evidence evidence() {
    return evidence;
  }

  Caller caller() {
    return caller;
  }

  /**
   * Send a request, unless another check has. If the provider times out or cannot start, this check
   * fails and its later checks are skipped.
   */
  public JudgedCall ask(Request request) {
    JudgedCall call = askAndGoOn(request);
    Ending ending = call.outcome().ending();
    if (ending instanceof Ending.TimedOut || ending instanceof Ending.NotStarted) {
      throw caller.giveUp(
          call.verdict(), ending instanceof Ending.TimedOut ? "timed out" : "cannot start");
    }
    return call;
  }

  /** Like {@link #ask}, but a timeout is only this call's verdict. */
  public JudgedCall askAndGoOn(Request request) {
    judge.prepare();
    return judged.computeIfAbsent(
        request, key -> evidence.add(judge(key, caller.once(asSent(key))), repository()));
  }

  /** Make a new call, which no other check reads. A timeout is only this call's verdict. */
  public JudgedCall attempt(Request request, Conditions conditions) {
    judge.prepare();
    return judge(request, caller.call(asSent(request), conditions, repository()));
  }

  /** Make several such calls at the same time. */
  public List<JudgedCall> attemptTogether(List<Request> batch) {
    List<Outcome> outcomes = caller.together(batch.stream().map(this::asSent).toList());
    return IntStream.range(0, batch.size())
        .mapToObj(i -> judge(batch.get(i), outcomes.get(i)))
        .toList();
  }

  /** Make such a call from the root of another working tree. It gets no line to replay it. */
  public JudgedCall attemptIn(Path root, Request request, Conditions conditions) {
    judge.prepare();
    return judge(
        request, caller.callUnwatched(asSent(request), conditions, repository().movedTo(root)), "");
  }

  /**
   * Call it in another working tree, and judge the answer's meaning against the files there now.
   */
  public JudgedCall askIn(Path root, Request request) {
    judge.prepare();
    CheckedRepository tree = repository().movedTo(root);
    return evidence.add(judge(request, caller.callInWorktree(asSent(request), tree), ""), tree);
  }

  /**
   * Have {@link #makeEveryCall} run this too. It may be run many times, and must call only once.
   */
  public void readAlso(Runnable calls) {
    furtherCalls.add(calls);
  }

  /**
   * Make the calls that a check of every answer has to read, as far as they are still to be made.
   */
  public void makeEveryCall() {
    survey.calls();
    furtherCalls.forEach(Runnable::run);
  }

  /**
   * Return the first call that was neither declined nor refused or, if all were, the first call.
   */
  public JudgedCall firstVerdict() {
    for (Sample sample : survey.samples()) {
      for (JudgedCall call : survey.lazyCalls(sample)) {
        if (!call.isDeclinedOrRefused()) {
          return call;
        }
      }
    }
    return ask(requests.first());
  }

  /** Return an ordinary call that was answered, or skip the check. */
  public JudgedCall ordinary() {
    JudgedCall call = firstVerdict();
    if (!call.isAnswered()) {
      throw Survey.noAnswer();
    }
    return call;
  }

  /** This phax tells every gate step its base, and upstream tells none. */
  private Request asSent(Request request) {
    if (!subject().isGateStep() || judge.dialect() instanceof Dialect.Upstream) {
      return request.withBase("");
    }
    if (!request.base().isEmpty()) {
      return request;
    }
    return request.withBase(
        repository().hasCommit()
            ? request.as(GateFormat.REQUEST).map(GateRequest::base).orElse(repository().head())
            : "HEAD");
  }

  private JudgedCall judge(Request request, Outcome outcome) {
    return judge(request, outcome, caller.replayLine(asSent(request)));
  }

  private JudgedCall judge(Request request, Outcome outcome, String replayLine) {
    String command = subject().commandText();
    JudgedCall call = judge.judge(request, outcome, command, replayLine);
    // A command from the command line has already been through the user's shell.
    return subject().declared() && !call.isAnswered()
        ? call.withRemark(ShellSyntax.remarkOnFailure(new Command(command)))
        : call;
  }
}
