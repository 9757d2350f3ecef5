package dev.phaxkit.conformance.internal.provider.scenarios;

import static dev.phaxkit.conformance.internal.cases.Status.FAILED;
import static dev.phaxkit.conformance.internal.cases.Status.WARNED;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.conformance.internal.cases.Case;
import dev.phaxkit.conformance.internal.cases.Lane;
import dev.phaxkit.conformance.internal.cases.Status;
import dev.phaxkit.conformance.internal.cases.Verdict;
import dev.phaxkit.conformance.internal.provider.call.Halt;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** What a provider is held to in the rehearsal worktree. Each rule has one kind of case. */
public enum ScenarioRule {
  SETUP(
      FAILED,
      "rehearsal/setup",
      "Every command of commands.setup succeeds in a fresh worktree.",
      "Setup runs from the root of a fresh worktree, with no shell and none of the files that git ignores. Make it work there."),
  REHEARSAL(
      FAILED,
      "HOOK/rehearsal",
      "A provider that works in the checkout works the same in a fresh worktree, once setup has run.",
      "phax calls providers in a fresh worktree, which lacks the files that git ignores. Commit what the provider needs, or have commands.setup make it."),
  FINDINGS(
      FAILED,
      "scenario/NAME/findings",
      "Some gate step reports each finding that a scenario expects, at its file and line, and no step reports another in the scenario's files.",
      "Check the files as they are on disk under the current directory, untracked ones too. Give each finding its path from the root, and count lines from 1. If the step is right, correct the scenario."),
  VERDICT(
      FAILED,
      "scenario/NAME/verdict",
      "The gate passes, fails or refuses a scenario's change as the scenario says.",
      "The gate ends at the first step that fails, and any finding but a pending completion fails a step. Report only what must be mended in this phase, or correct the scenario's verdict."),
  BRIEF(
      FAILED,
      "scenario/NAME/brief",
      "A brief that names a rule for a file reports that rule's findings there, each due when the scenario says.",
      "Make the brief's findings with the same code as the gate step's, so that an agent is told of them before the gate fails."),
  PARTS(
      FAILED,
      "scenario/NAME/parts",
      "The architecture report puts a scenario's files in the parts that the scenario names.",
      "Work out the parts from the files as they are on disk under the current directory, untracked ones too. If the report is right, correct the scenario."),
  ANSWERS(
      WARNED,
      "scenario/NAME/answers",
      "A provider that answers without a scenario's change also answers with it.",
      "An agent's files are untracked and unfinished when phax calls a provider. Answer for them too."),
  SECOND_CALL(
      FAILED,
      "scenario/NAME/second-call",
      "A second call on the same files gives the same findings, with the same ids.",
      "Build each id from the rule, the file and the offending text, with nothing random and no time. phax compares ids to tell the agent what is still failing."),
  MOVED_LINES(
      WARNED,
      "scenario/NAME/moved-lines",
      "A finding keeps its id when lines are added above it.",
      "Leave line numbers and offsets out of ids. Use the rule, the file, the offending text and a count of its repeats, so that phax can tell the agent what is still failing."),
  OTHER_FINDINGS(
      WARNED,
      "scenario/NAME/other-findings",
      "A gate step's finding keeps its id when another file gains findings.",
      "Do not number findings through the whole report: when an agent mends one, the others would get new ids. Put the file in the id, and count repeats within it."),
  REMOVED(
      FAILED,
      "scenario/NAME/removed",
      "Once a scenario's change is undone, its findings are gone.",
      "Report only what this call found. Delete the tool's old report before running it, and key any cache on the files' contents."),
  SIBLING(
      WARNED,
      "scenario/NAME/sibling",
      "A brief for a path holds no finding of a sibling whose name starts the same.",
      "Compare paths by whole segments: a file is under src/core only if its path starts with src/core and a slash."),
  BRIEF_REQUESTS(
      WARNED,
      "scenario/NAME/brief-requests",
      "A brief holds a file's findings whether it is asked about the file, a folder above it or the phase that plans it.",
      "Take a path as a file or a folder. When files is null, use the files of the request's phase."),
  BEFORE_SETUP(
      WARNED,
      "scenario/NAME/before-setup",
      "A step that cannot check, because its tool is not installed, does not pass.",
      "When the tool is missing or crashes, refuse, or exit with a non-zero code and the reason on stderr. Never answer with an empty list of findings."),
  EARLIER_PHASE(
      WARNED,
      "scenario/variations/STEP/earlier-phase",
      "A step reports a breach in the phase that makes it.",
      "Report it whether or not the request says terminal. A step that is meant for the last phase alone takes \"firing\": \"terminal\"."),
  UNPLANNED_FILE(
      WARNED,
      "scenario/variations/STEP/unplanned-file",
      "A step reports a breach in a file that no phase plans.",
      "An agent may write any file. Take the files to check from the tree, and not from the request's plan."),
  NEW_OR_EDITED(
      WARNED,
      "scenario/variations/STEP/new-or-edited",
      "A step reports a breach both in a new file and in an edited one.",
      "List both kinds: git diff --name-only BASE gives the edited files, and git ls-files --others --exclude-standard the new ones."),
  COMMITTED(
      WARNED,
      "scenario/variations/STEP/committed",
      "A step reports a breach that was committed since the base.",
      "An agent may commit its work. Compare with the request's base, or else with PHAX_BASE, and not with HEAD."),
  TWICE(
      WARNED,
      "scenario/variations/STEP/twice",
      "A step reports a breach each time that it is in a file.",
      "Keep every result of the tool. Count the repeats within a file, and put the count in the id."),
  SEVERAL_FILES(
      WARNED,
      "scenario/variations/STEP/several-files",
      "A step reports a breach in each file that has it.",
      "Give the tool every changed file, read all of its results, and take each path from its own result."),
  DELETED_FILE(
      WARNED,
      "scenario/variations/STEP/deleted-file",
      "A step still checks a change that deletes a file.",
      "Leave deleted files out of the list that the tool gets, as git diff --diff-filter=d does."),
  STALE_CACHE(
      WARNED,
      "scenario/variations/STEP/stale-cache",
      "A step answers for what a file holds now.",
      "Key the cache on each file's contents, and not on its path or on the commit."),
  FILE_NAME(
      WARNED,
      "STEP/file-name",
      "A step checks a file whose name has a space or a non-ASCII letter.",
      "Ask git for names with -z, since it quotes unusual ones. Pass each as one argument, with no shell, and decode a file: URI."),
  TOOL_MISSING(
      WARNED,
      "STEP/tool-missing",
      "A step does not pass when its tool is not installed.",
      "When the tool cannot start, refuse, or exit with a non-zero code and the reason on stderr."),
  TOOL_CRASH(
      WARNED,
      "STEP/tool-crash",
      "A step does not pass when its tool crashes.",
      "Check the tool's exit code. Unless it is one that means clean or findings, refuse, or exit with a non-zero code and the tool's stderr.");

  private static final int MOST_PROBLEMS = 50;

  private final Status breach;
  private final String cases;
  private final String statement;
  private final String fix;

  ScenarioRule(Status breach, String cases, String statement, String fix) {
    this.breach = breach;
    this.cases = cases;
    this.statement = statement;
    this.fix = fix;
  }

  public String id() {
    return "scenario/" + Json.word(this);
  }

  /** Return whether breaking it fails or warns. */
  public Status breach() {
    return breach;
  }

  /** Return the ids of its cases, with NAME for a scenario's name. */
  public List<String> listedCases() {
    return Hooks.ALL.stream()
        .filter(hook -> hook.configKey().isEmpty() || !variations().contains(this))
        .map(hook -> cases.replaceFirst("HOOK|STEP", hook.id()))
        .distinct()
        .toList();
  }

  /** List the rules that are tried once for each gate step, by varying one scenario. */
  static List<ScenarioRule> variations() {
    return Stream.of(values()).filter(rule -> rule.cases.contains("STEP")).toList();
  }

  public String statement() {
    return statement;
  }

  public String fix() {
    return fix;
  }

  /** Make its case for one scenario or provider. */
  Case caseFor(String name, Supplier<Verdict> body) {
    return new Case(
        cases.replaceFirst("NAME|HOOK|STEP", Matcher.quoteReplacement(name)),
        id(),
        Lane.SERIAL,
        () -> {
          try {
            return body.get();
          } catch (Halt halt) {
            return halt.verdict();
          }
        });
  }

  /** Pass if there are no problems. Otherwise list them, the first as the summary. */
  Verdict unless(List<String> problems) {
    List<String> lines = problems.stream().distinct().map(Text::escapeControls).toList();
    if (lines.isEmpty()) {
      return Verdict.passed();
    }
    String message = lines.stream().limit(MOST_PROBLEMS).collect(joining("\n"));
    int hidden = lines.size() - MOST_PROBLEMS;
    return Verdict.of(breach, hidden > 0 ? message + "\n" + Text.andMore(hidden) : message)
        .withRule(id())
        .withFix(fix);
  }
}
