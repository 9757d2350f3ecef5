package dev.phaxkit.conformance.internal.provider;

import static dev.phaxkit.conformance.Level.COMPAT;
import static dev.phaxkit.conformance.Level.EXTENDED;
import static dev.phaxkit.conformance.Level.SPEC;
import static dev.phaxkit.conformance.internal.cases.Status.FAILED;
import static dev.phaxkit.conformance.internal.cases.Status.WARNED;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.Level;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Collection;

/**
 * The rules for providers. Breaking one is a failure if phax would refuse the answer or wait for
 * ever, and a warning if the answer is legal but will cause trouble.
 */
public enum ProviderRule {
  COMMAND(
      FAILED,
      SPEC,
      "The command starts from the working tree's root, split on spaces and with no shell.",
      "Check that the program exists and is executable, relative to the repository's root. No shell runs the command."),
  RELEASE(
      FAILED,
      COMPAT,
      "The release given with --release has the hook.",
      "Run phax-conformance matrix to see which releases take this provider."),
  TIME_LIMIT(
      FAILED,
      SPEC,
      "The provider ends within its hook's time limit.",
      "Read stdin to its end once, wait for nothing else, and exit after printing."),
  ANSWER_SIZE(
      FAILED,
      EXTENDED,
      "An answer is at most 64 MiB.",
      "Print only the answer, and keep it short enough for an agent's prompt."),
  ONE_JSON_VALUE(
      FAILED,
      SPEC,
      "Stdout is exactly one JSON value, in UTF-8.",
      "Write it with a JSON library, such as JSON.stringify or json.dumps. In sh, put it in single quotes."),
  ECHO(
      FAILED,
      SPEC,
      "The answer is not the request printed back.",
      "Print an answer: phax-conformance init writes a provider to start from."),
  STAMP(
      FAILED,
      SPEC,
      "An answer's $schema names its own format, at a release that this phax reads.",
      "Set \"$schema\" to the URL above, and write the fields of that format."),
  SHAPE(
      FAILED,
      SPEC,
      "The answer has the fields of its format, with valid values.",
      "Correct each field above: phax-conformance schema prints the whole format."),
  DECLINE_REASON(
      FAILED,
      SPEC,
      "A provider that exits non-zero gives its reason on stderr.",
      "Print the reason on stderr, or exit 0 with an answer."),
  CRASH(
      FAILED,
      EXTENDED,
      "A valid request gets an answer or a reason. It does not end in an uncaught error or a signal.",
      "Fix the error above. To turn a request away on purpose, print one line on stderr and exit non-zero."),
  ANSWERS(
      FAILED,
      SPEC,
      "The provider answers at least one valid request. A decline or a refusal is not an answer.",
      "Fix the cause that it gives above. As it is, phax never gets an answer."),
  FINAL_NEWLINE(
      FAILED,
      COMPAT,
      "A request is read with or without a final newline, since upstream sends none.",
      "Read stdin to its end, not to a newline."),
  INDENTED_REQUEST(
      FAILED,
      COMPAT,
      "A gate or acceptance request is read on one line or on many, since upstream indents it.",
      "Read stdin to its end, and parse it as JSON. Do not read one line, or search it as text."),
  RECORDED(
      FAILED,
      EXTENDED,
      "A recorded request still gets the answer and the rendering that were saved with it.",
      "If the change is meant, run again with --update. If the value differs on every run, write [..] in its place."),
  NOT_IGNORED(
      WARNED,
      EXTENDED,
      "Git does not ignore a file that the command names, unless a setup command can make it.",
      "Commit it, or build it in commands.setup: a phase's worktree holds only what is committed."),
  HEADROOM(
      WARNED,
      EXTENDED,
      "A call takes at most half of the time that phax allows it.",
      "Do less on each call: on a slower machine it will time out."),
  PLAIN_STDERR(
      WARNED,
      EXTENDED,
      "Stderr is short, and the reason for a decline holds no escape sequence.",
      "Log less, and use colour only when stderr is a terminal."),
  TREE_WRITE(
      WARNED,
      SPEC,
      "The provider creates, changes and deletes no file in the working tree, unless git ignores it.",
      "Leave the tree as it is, since a run would commit the change. Turn off a linter's auto-fix, and have git ignore its cache."),
  HOME_WRITE(
      WARNED,
      SPEC,
      "The provider writes no file in HOME.",
      "Work without a cache or a log there: an agent's sandbox cannot write one."),
  LEFTOVER_PROCESS(
      WARNED,
      EXTENDED,
      "The provider leaves no process behind.",
      "Wait for each child, or stop it, before exiting."),
  REPEATABLE(
      WARNED,
      EXTENDED,
      "The same request gets the same answer.",
      "Sort what you list, and leave out times and random values."),
  LOCALE(
      WARNED,
      EXTENDED,
      "The answer is the same under the C locale and a UTF-8 one.",
      "Read and write UTF-8 explicitly and sort by code point, or set LC_ALL yourself before running other tools."),
  CONCURRENT(
      WARNED,
      EXTENDED,
      "Two calls at once get the answers that each gets alone, since agents and runs work side by side. Gate steps and acceptance are exempt.",
      "Give each call a temporary file of its own, and wait for a lock instead of failing on it."),
  ANSWERS_REAL_PATHS(
      WARNED,
      EXTENDED,
      "The provider answers at least one request about the repository's real paths.",
      "Fix the cause that it gives above: these are the requests that phax will send."),
  ANSWERS_IN_PHASE(
      WARNED,
      EXTENDED,
      "A brief provider answers at least one request made inside a phase.",
      "Accept the keys phase, base, terminal and phases. When files is null, answer for the phase's own files."),
  ANSWERS_BOTH_ENDS(
      WARNED,
      EXTENDED,
      "An acceptance provider answers at both the writing phase and the passing phase.",
      "Handle both values of verdict. Report tests that are not as they should be with findings, not with a refusal."),
  MALFORMED_REQUEST(
      WARNED,
      EXTENDED,
      "A provider that reads its request declines one that is not JSON.",
      "Parse the request, and exit non-zero with a reason if that fails."),
  UNKNOWN_KEYS(
      WARNED,
      COMPAT,
      "An answer has no key that phax ignores.",
      "Remove each key above, or correct its spelling."),
  PORTABLE_STAMP(
      WARNED,
      COMPAT,
      "An answer's $schema names the oldest release that has its shape, since phax refuses a stamp newer than itself.",
      "Stamp the answer with the release that gave the format its shape."),
  NO_NETWORK(
      WARNED,
      SPEC,
      "The answer is the same with no network.",
      "Answer from the repository's files: an agent's sandbox has no network."),
  READ_ONLY(
      WARNED,
      SPEC,
      "The answer is the same when the working tree and HOME are read-only. An architecture provider cannot write temporary files either.",
      "Answer without writing a file, or carry on when the write fails: an agent's sandbox may forbid it."),
  AWKWARD_REQUEST(
      WARNED,
      EXTENDED,
      "A valid request is answered, however unusual its paths.",
      "Treat each path as plain text, which need not exist."),
  STABLE_IDS(
      WARNED,
      SPEC,
      "A part has the same id in every report, since bounds name it by that id.",
      "Derive each id from the part itself, never from the request."),
  PARTS_COVER(
      WARNED,
      EXTENDED,
      "A report for some paths includes each part that covers them in the provider's whole report.",
      "Keep each part with a glob that matches a requested path or, for a directory, a file under it."),
  GLOB_MATCHES(
      WARNED,
      SPEC,
      "Each glob of a part matches a file.",
      "A glob covers files: write src/core/** for a directory."),
  PORTABLE_GLOB(
      WARNED,
      COMPAT,
      "A glob holds no backtick or control character, which upstream refuses.",
      "Write ? in place of that character."),
  ROWS_EXPAND(
      WARNED,
      COMPAT,
      "Expanding the id of a listed orient row gives that same row.",
      "List and expand from the same data."),
  UNKNOWN_ID(
      WARNED, SPEC, "An unknown orient id expands to null.", "Answer {\"row\":null} and exit 0."),
  SCOPES_GROW(
      WARNED,
      EXTENDED,
      "A scope that is closed stays closed in later phases.",
      "Close a scope once no later phase plans a file in it."),
  KNOWN_PHASES(
      WARNED,
      EXTENDED,
      "An auditor names only phases that it was sent.",
      "Copy the ids from the request, or leave the list empty."),
  RELATIVE_LOCATION(
      WARNED,
      EXTENDED,
      "A location, a related place or a guide is a path from the working tree's root, with forward slashes.",
      "Make it relative to the root, with forward slashes: each phase runs in a worktree of its own."),
  LOCATION_EXISTS(
      WARNED,
      EXTENDED,
      "The file of a location, a related place or a guide exists, unless the finding is that it should.",
      "Give the path from the working tree's root, not from the folder that the tool ran in. To report a missing file, give no lines."),
  LOCATION_LINES(
      WARNED,
      EXTENDED,
      "The lines of a location lie within its file.",
      "Give line numbers counted from 1, not columns or offsets."),
  MESSAGE_TEXT(
      WARNED,
      EXTENDED,
      "A message is more than None, null, undefined or [object Object].",
      "The code that builds the message reads a field that the tool's output lacks, or prints an object. Take the text from the right field."),
  WITHIN_PATHS(
      WARNED,
      EXTENDED,
      "A brief's findings lie in or under the paths that it was asked about.",
      "Keep a finding only if its file is a requested path, or starts with one and a slash: src/core does not hold src/core2."),
  DUE_OUTSIDE_PHASE(
      WARNED,
      EXTENDED,
      "Outside a phase, a brief's findings have a null due.",
      "Write \"due\": null when the request has no phase."),
  AGREES_WITH_GATE(
      WARNED,
      EXTENDED,
      "Where the brief and a gate step name the same rule, they agree about the files that break it.",
      "Take both answers from the same check, or the agent will meet findings at the gate that its brief did not show."),
  SCOPE_PROVIDER(
      WARNED,
      SPEC,
      "A repository whose steps report completions declares a scope provider.",
      "Declare \"scopes\" in phax.json: without it, a completion fails every gate before the last."),
  EMPTY_EXITS_ZERO(
      WARNED,
      COMPAT,
      "A gate step or an acceptance provider with no findings exits 0.",
      "Exit 0 when there is nothing to report.");

  private final Status breach;
  private final Level level;
  private final String statement;
  private final String fix;

  ProviderRule(Status breach, Level level, String statement, String fix) {
    this.breach = breach;
    this.level = level;
    this.statement = statement;
    this.fix = fix;
  }

  public String id() {
    return "provider/" + Json.word(this);
  }

  /** Return whether breaking it fails or warns. */
  public Status breach() {
    return breach;
  }

  public Level level() {
    return level;
  }

  public String statement() {
    return statement;
  }

  public String fix() {
    return fix;
  }

  public Verdict broken(String message) {
    return Verdict.of(breach, message).withRule(id()).withFix(fix);
  }

  /** Pass if there are no problems, and otherwise list them all under the summary. */
  public Verdict unless(String summary, Collection<?> problems) {
    return problems.isEmpty()
        ? Verdict.passed()
        : broken(
            problems.stream()
                .map(problem -> Text.escapeControls(problem.toString()))
                .distinct()
                .collect(joining("\n", summary + "\n", "")));
  }
}
