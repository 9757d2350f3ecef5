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

/** What a provider is held to. A failure is what phax would refuse or hang on; a warning hurts. */
public enum ProviderRule {
  COMMAND(
      FAILED,
      SPEC,
      "The command starts from the working tree's root, split on spaces and with no shell.",
      "Mend the command or its file as that says. It runs from the root, with no shell."),
  RELEASE(
      FAILED,
      COMPAT,
      "The release that is asked for has the hook.",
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
      "Print the answer alone, and keep it short enough for a prompt."),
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
      "A stamped answer names its own format, in a shape that the release reads.",
      "Set \"$schema\" to the URL above, and write that shape."),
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
      "A valid request gets an answer or a reason, not a crash.",
      "Mend the error above. A request that it cannot handle gets one line on stderr and a non-zero exit."),
  ANSWERS(
      FAILED,
      SPEC,
      "The provider answers at least one valid request.",
      "Mend what its stderr complains of: as it is, phax never gets an answer."),
  FINAL_NEWLINE(
      FAILED,
      COMPAT,
      "A request is read with or without a final newline, since upstream sends none.",
      "Read stdin to its end, not to a newline."),
  RECORDED(
      FAILED,
      EXTENDED,
      "A recorded request still gets its golden answer and rendering.",
      "If the change is meant, run again with --update; if the value is volatile, write [..] in its place."),
  NOT_IGNORED(
      WARNED,
      EXTENDED,
      "Git does not ignore a file that the command names, unless a setup command can make it.",
      "Commit it, or build it in commands.setup: a phase's worktree holds only what is committed."),
  HEADROOM(
      WARNED,
      EXTENDED,
      "A call takes at most half of its time limit.",
      "Do less on each call: a slower machine will time out."),
  PLAIN_STDERR(
      WARNED,
      EXTENDED,
      "Stderr is short, and a reason holds no escape sequence.",
      "Log less, and use colour only when stderr is a terminal."),
  TREE_WRITE(
      WARNED,
      SPEC,
      "The provider writes no file in the working tree, and a gate step none that git sees.",
      "Write nothing there: a planner's session cannot, and a run would commit it."),
  HOME_WRITE(
      WARNED,
      SPEC,
      "The provider writes no file in HOME.",
      "Work without a cache: a planner's session cannot write one."),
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
  MALFORMED_REQUEST(
      WARNED,
      EXTENDED,
      "A request that is not JSON is declined.",
      "Parse the request, and exit non-zero with a reason if that fails."),
  UNKNOWN_KEYS(
      WARNED,
      COMPAT,
      "An answer has no key that phax ignores.",
      "Remove each key above, or correct its spelling."),
  NO_NETWORK(
      WARNED,
      SPEC,
      "The answer is the same with no network.",
      "Answer from the repository's files: a planner's session has no network."),
  READ_ONLY(
      WARNED,
      SPEC,
      "The answer is the same with nothing writable.",
      "Answer without caches or temporary files: a planner's session cannot write them."),
  AWKWARD_REQUEST(
      WARNED,
      EXTENDED,
      "A valid request is answered, however awkward its paths.",
      "Treat each path as plain text, which need not exist."),
  STABLE_IDS(
      WARNED,
      SPEC,
      "A part has the same id in every report, since bounds name it by that id.",
      "Derive each id from the part itself, never from the request."),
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
      "Each listed orient id expands to the same row.",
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
      "A location is a path relative to the working tree's root.",
      "Make it relative to the root: each phase runs in a worktree of its own."),
  LOCATION_EXISTS(
      WARNED,
      EXTENDED,
      "The file of an invariant finding exists.",
      "Name the file that breaks the rule, or report missing work as a completion."),
  SCOPE_PROVIDER(
      WARNED,
      SPEC,
      "A repository whose steps report completions declares a scope provider.",
      "Declare \"scopes\" in phax.json: without it, a completion fails every gate before the last."),
  EMPTY_EXITS_ZERO(
      WARNED,
      COMPAT,
      "A gate step with no findings exits 0.",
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
