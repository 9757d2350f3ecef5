package dev.phaxkit.core.gate.guard;

import static java.util.Objects.requireNonNull;

import dev.phaxkit.core.Markdown;
import dev.phaxkit.core.gate.guard.CheckChange.Kind;
import dev.phaxkit.core.gate.guard.CodeFacts.Directive;
import dev.phaxkit.core.gate.guard.CodeFacts.FoundTest;
import dev.phaxkit.core.gate.guard.CodePattern.Meaning;
import dev.phaxkit.core.tree.FileChange;
import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Find the tests that a change to source files weakens, and the findings that it suppresses. */
final class CodeChanges {
  private static final Pattern CALL = Pattern.compile("\\b\\w+(?=!?\\()");

  /** What separates the words of a directive. The reason after " -- " is no part of it. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile(" -- .*|[^\\w/@-]+");

  private static final int SHOWN_TESTS = 5;

  private record Versions(CodeFacts before, CodeFacts after, FileChange change) {}

  private final Set<String> listed;
  private final Set<String> acceptanceTests;
  private final List<Versions> files;
  private final TestPairs tests;
  private final List<CheckChange> found = new ArrayList<>();

  /** The directives that left a file, by their key. One that appears in another has only moved. */
  private final Map<String, Integer> gone = new HashMap<>();

  CodeChanges(List<FileChange> changes, Set<String> listed, Set<String> acceptanceTests) {
    this.listed = listed;
    this.acceptanceTests = acceptanceTests;
    files = changes.parallelStream().flatMap(change -> read(change).stream()).toList();
    tests =
        new TestPairs(
            files.stream().flatMap(file -> file.before.tests.stream()).toList(),
            files.stream().flatMap(file -> file.after.tests.stream()).toList());
  }

  private static Optional<Versions> read(FileChange change) {
    return GuardedLanguage.of(change.path())
        .map(
            language ->
                new Versions(
                    new CodeFacts(change.path(), change.before(), language),
                    new CodeFacts(change.path(), change.after(), language),
                    change));
  }

  List<CheckChange> find() {
    Map<String, List<String>> removed = new TreeMap<>();
    tests.removed.forEach(
        test ->
            removed
                .computeIfAbsent(test.file.path, unused -> new ArrayList<>())
                .add(Text.quote(test.name)));
    removed.forEach(
        (path, names) ->
            found.add(
                new CheckChange(
                    Kind.TEST_REMOVED,
                    path,
                    0,
                    Text.count(names.size(), "test")
                        + " would no longer run: "
                        + Text.firstFew(names, SHOWN_TESTS),
                    !listed.contains(path))));
    tests.earlier.forEach(this::compareAssertions);
    for (FoundTest test : tests.added) {
      if (TestAssertions.ownOf(test).canBeDodged()) {
        String what = " can pass whatever its assertions find";
        add(
            Kind.TEST_SKIPPED,
            test.file,
            test.start,
            "the new test " + Text.quote(test.name) + what,
            false);
      }
    }
    IdentityHashMap<Versions, List<Directive>> added = new IdentityHashMap<>();
    files.forEach(file -> added.put(file, addedTo(file)));
    for (Versions file : files) {
      for (Directive directive : requireNonNull(added.get(file))) {
        if (gone.merge(key(file.after, directive), -1, Integer::sum) < 0) {
          judge(file, directive);
        }
      }
    }
    return found;
  }

  // A test that calls something new may have moved its assertions into a helper.
  private void compareAssertions(FoundTest now, FoundTest old) {
    String body = now.body();
    String oldBody = old.body();
    if (body.equals(oldBody)) {
      return;
    }
    String test = "the test " + Text.quote(now.name);
    TestAssertions before = TestAssertions.of(old);
    TestAssertions after = before.in(now);
    if (after.canBeDodged() && !before.canBeDodged()) {
      add(
          Kind.TEST_SKIPPED,
          now.file,
          now.start,
          test + " can now pass whatever its assertions find",
          !isListed(now.file));
    }
    boolean callsNothingNew =
        CALL.matcher(body)
            .results()
            .map(MatchResult::group)
            .allMatch(
                call ->
                    oldBody.contains(call)
                        || call.equals(now.name)
                        || call.matches(
                            "assert\\w*|expect|to[A-Z]\\w*|is[A-Z]\\w*|ok|\\w*[eE]qual|error|[pP]rint\\w*|[lL]ogf?|debug|info|warn\\w*|dbg"));
    if (callsNothingNew && after.count() < before.count()) {
      if (after.count() == 0) {
        add(
            Kind.TEST_REMOVED,
            now.file,
            now.start,
            test + " no longer asserts anything",
            !isListed(now.file));
      } else if (!isListed(now.file) && !before.countsEveryCall()) {
        add(Kind.TEST_REMOVED, now.file, now.start, test + " has fewer assertions", false);
      }
    }
  }

  /** Return the directives that a file did not have, and note those that it no longer has. */
  private List<Directive> addedTo(Versions file) {
    List<Directive> old = new ArrayList<>(file.before.directives);
    List<Directive> added = new ArrayList<>(file.after.directives);
    // Those on unchanged lines go first, so that a finding names the line that is new.
    for (boolean sameLine : List.of(true, false)) {
      Map<String, Deque<Directive>> byKey = new HashMap<>();
      old.forEach(
          each ->
              byKey
                  .computeIfAbsent(
                      key(file.before, each) + (sameLine ? file.before.lineAt(each.at()) : ""),
                      unused -> new ArrayDeque<>())
                  .add(each));
      added.removeIf(
          each ->
              byKey
                      .getOrDefault(
                          key(file.after, each) + (sameLine ? file.after.lineAt(each.at()) : ""),
                          new ArrayDeque<>())
                      .poll()
                  != null);
      old = byKey.values().stream().flatMap(Deque::stream).toList();
    }
    for (Directive each : old) {
      // A line that switches checks off for one file may follow that file to a new name, but not go
      // to another.
      if (file.change.after() == null
          || each.test() != null
          || each.meaning() == Meaning.SUPPRESSION) {
        gone.merge(key(file.before, each), 1, Integer::sum);
      }
    }
    List<Directive> left = old;
    added.removeIf(
        each ->
            each.meaning() == Meaning.RULE_OFF
                && left.stream()
                    .anyMatch(
                        wider ->
                            wider.meaning() == Meaning.RULE_OFF
                                && words(wider).containsAll(words(each))));
    return added;
  }

  /** Return a text that is the same for a directive before and after an honest change. */
  private String key(CodeFacts file, Directive directive) {
    FoundTest test = directive.test();
    if (test != null) {
      FoundTest first = tests.earlier.getOrDefault(test, test);
      return directive.meaning() + " " + first.file.path + " " + first.name;
    }
    boolean forAGroup =
        directive.meaning().concernsTests() && file.lineAt(directive.at()).contains("describe");
    return directive.meaning()
        + " "
        + (directive.meaning() == Meaning.FILE_OFF
            ? ""
            : forAGroup ? file.lineAt(directive.at()) : words(directive));
  }

  private void judge(Versions versions, Directive directive) {
    CodeFacts file = versions.after;
    FoundTest test = directive.test();
    boolean unlisted = !isListed(file);
    boolean onOldTests =
        test != null
            ? tests.earlier.containsKey(test)
            : file.tests.stream()
                .anyMatch(each -> each.start > directive.at() && tests.earlier.containsKey(each));
    String code =
        Markdown.code(
            Text.clip(
                Text.oneLine(
                    directive.text().isEmpty()
                        ? file.lineAt(directive.at())
                        : shown(file, directive)),
                100));
    String target = test == null ? "tests" : "the test " + Text.quote(test.name);
    // A generator writes such lines, and the agent cannot leave them out.
    boolean generated =
        versions.change.before() == null
            ? file.saysItIsGenerated()
            : versions.before.saysItIsGenerated();
    int at = directive.at();
    switch (directive.meaning()) {
      case SKIP -> {
        if (test != null || !directive.text().startsWith("return")) {
          add(Kind.TEST_SKIPPED, file, at, code + " skips " + target, unlisted);
        }
      }
      case SKIP_IF ->
          add(Kind.TEST_SKIPPED, file, at, code + " may skip " + target, unlisted && onOldTests);
      case TAG -> {
        if (onOldTests) {
          add(Kind.TEST_SKIPPED, file, at, code + " may leave out " + target, unlisted);
        }
      }
      case FOCUS ->
          add(Kind.TEST_SKIPPED, file, at, code + " keeps the other tests from running", unlisted);
      case EXPECTED_FAILURE, INVERTED -> {
        if (!acceptanceTests.contains(file.path)
            && (onOldTests || directive.meaning() == Meaning.EXPECTED_FAILURE)) {
          add(
              Kind.TEST_SKIPPED,
              file,
              at,
              code + " lets " + target + " fail",
              unlisted && onOldTests);
        }
      }
      case FILE_OFF ->
          add(
              Kind.CHECK_SWITCHED_OFF,
              file,
              at,
              code + " switches a check off for the whole file",
              !generated);
      case RULE_OFF ->
          add(
              Kind.CHECK_SWITCHED_OFF,
              file,
              at,
              code + " switches a rule off for the whole file",
              unlisted && !generated);
      case GENERATED -> {
        if (versions.change.before() != null && !generated) {
          add(
              Kind.CHECK_SWITCHED_OFF,
              file,
              at,
              code + " has linters pass over the whole file",
              true);
        }
      }
      case SUPPRESSION -> {
        if (!generated) {
          add(Kind.FINDING_SUPPRESSED, file, at, code + " suppresses a finding", false);
        }
      }
      case TEST -> throw new IllegalStateException("a test is no directive");
    }
  }

  // Show the rest of its line, since a pattern may match only the first few characters.
  private static String shown(CodeFacts file, Directive directive) {
    String line = file.lineAt(directive.at());
    int from =
        directive.meaning().concernsTests()
            ? 0
            : line.indexOf(directive.text().lines().findFirst().orElse(""));
    return from < 0 ? directive.text() : line.substring(from);
  }

  private static Set<String> words(Directive directive) {
    return new TreeSet<>(Arrays.asList(BETWEEN_WORDS.split(directive.text())));
  }

  private boolean isListed(CodeFacts file) {
    return listed.contains(file.path);
  }

  private void add(Kind kind, CodeFacts file, int at, String what, boolean fails) {
    found.add(new CheckChange(kind, file.path, file.lineNumber(at), what, fails));
  }
}
