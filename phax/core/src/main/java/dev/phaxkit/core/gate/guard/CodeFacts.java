package dev.phaxkit.core.gate.guard;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests of one version of one source file, and its skips, focuses and suppressions. */
final class CodeFacts {
  /** One test. Two with the same text are still two, so this has no equals of its own. */
  static final class FoundTest {
    final CodeFacts file;
    final String name;
    final int start;
    final int end;

    /** Where its annotations and its name are over. */
    private final int content;

    private FoundTest(CodeFacts file, String name, int start, int content, int end) {
      this.file = file;
      this.name = name;
      this.start = start;
      this.content = content;
      this.end = end;
    }

    String body() {
      return file.code().withoutComments(start, end);
    }

    /** Find where a pattern matches code in its body, and not a string or its name. */
    Stream<MatchResult> matches(Pattern pattern) {
      return pattern
          .matcher(body())
          .results()
          .filter(
              match ->
                  start + match.start() >= content && file.code().isCode(start + match.start()));
    }
  }

  /**
   * A match of a pattern.
   *
   * @param test the one test that it applies to, or null if it is for a group of tests or for none
   */
  record Directive(CodePattern.Meaning meaning, String text, int at, @Nullable FoundTest test) {}

  /** The name of the one test of a script that declares none, and is a test as a whole. */
  static final String WHOLE_FILE = "(the whole file)";

  /** The languages in which what looks like a test inside another is only a part of it. */
  private static final Set<MaskedCode.Syntax> WITHOUT_SUBTESTS =
      EnumSet.of(MaskedCode.Syntax.PYTHON, MaskedCode.Syntax.RUST);

  private static final Pattern GROUP =
      Pattern.compile("\\b(?:class|mod|describe|suite|context|package|pytestmark)\\b|\\n\\s*\\n");
  private static final Pattern GENERATED =
      Pattern.compile(
          "(?is)@generated|(?:file|code) (?:is|was|has been) (?:auto\\w*[- ]?)?generated|generated.{0,200}do not (?:edit|modify|make)|do not (?:edit|modify).{0,200}generated");

  final String path;
  final int chanceToRun;
  final List<FoundTest> tests = new ArrayList<>();
  final List<Directive> directives = new ArrayList<>();
  private final String source;
  private final GuardedLanguage language;
  private @Nullable MaskedCode code;
  private @Nullable Set<String> assertingHelpers;

  /** Read a file. Null stands for one that does not exist. */
  CodeFacts(String path, @Nullable String text, GuardedLanguage language) {
    this.path = path;
    this.language = language;
    source = requireNonNullElse(text, "");
    chanceToRun = text == null ? 0 : language.chanceToRun(path);
    SortedMap<Integer, Directive> found = new TreeMap<>();
    SortedSet<Integer> declarations = new TreeSet<>();
    for (CodePattern pattern : language.patterns) {
      if ((chanceToRun > 0 || !pattern.meaning.concernsTests()) && pattern.mayBeIn(source)) {
        for (MatchResult match : pattern.findIn(code())) {
          if (pattern.meaning == CodePattern.Meaning.TEST) {
            declarations.add(match.start());
          } else {
            int at = match.end() - match.group().stripLeading().length();
            found.putIfAbsent(at, new Directive(pattern.meaning, match.group().strip(), at, null));
          }
        }
      }
    }
    readTests(List.copyOf(declarations));
    addDirectives(found.values());
    if (language.syntax == MaskedCode.Syntax.PYTHON) {
      addRedefinitions();
    }
  }

  // In Python, a second function of the same name replaces the first, which then never runs.
  private void addRedefinitions() {
    Map<String, FoundTest> byName = new HashMap<>();
    for (FoundTest test : tests) {
      FoundTest first = byName.put(test.name, test);
      if (first != null && code().areInOneBlock(first.start, test.start)) {
        directives.add(new Directive(CodePattern.Meaning.SKIP, "", test.start, first));
      }
    }
  }

  boolean declaresTests() {
    return tests.stream().anyMatch(test -> !test.name.equals(WHOLE_FILE));
  }

  boolean saysItIsGenerated() {
    return GENERATED.matcher(source).region(0, Math.min(source.length(), 1000)).find();
  }

  int lineNumber(int at) {
    String text = code().text;
    int line = 1;
    for (int end = text.indexOf('\n'); end >= 0 && end < at; end = text.indexOf('\n', end + 1)) {
      line++;
    }
    return line;
  }

  String lineAt(int at) {
    return code().text.substring(code().lineStart(at), code().lineEnd(at)).strip();
  }

  /** Return the names of this file's functions that hold an assertion. */
  Set<String> assertingHelpers() {
    if (assertingHelpers == null) {
      assertingHelpers = TestAssertions.helpersIn(code());
    }
    return assertingHelpers;
  }

  MaskedCode code() {
    if (code == null) {
      code = new MaskedCode(source, language.syntax);
    }
    return code;
  }

  private void readTests(List<Integer> declarations) {
    int lastName = -1;
    for (int i = 0; i < declarations.size(); i++) {
      int start = declarations.get(i);
      if (WITHOUT_SUBTESTS.contains(language.syntax)
          && !tests.isEmpty()
          && start < tests.get(tests.size() - 1).end) {
        continue;
      }
      int limit = i + 1 < declarations.size() ? declarations.get(i + 1) : code().text.length();
      Matcher name =
          language
              .testName
              .matcher(code().text)
              .region(start, code().text.length())
              .useTransparentBounds(true);
      boolean named = name.find();
      while (named && !code().isCode(name.start())) {
        named = name.find();
      }
      // Two patterns may find one test, as "@Test" and "public void test" do.
      if (named && name.start() < limit && name.start() != lastName) {
        lastName = name.start();
        int header = language.syntax == MaskedCode.Syntax.SCRIPT ? start : name.start();
        addTest(firstGroup(name), start, header);
      } else if (language.syntax == MaskedCode.Syntax.SCRIPT) {
        addTest(lineAt(start), start, start);
      }
    }
    boolean runsAsAScript =
        EnumSet.of(MaskedCode.Syntax.SCRIPT, MaskedCode.Syntax.PYTHON).contains(language.syntax)
            && source.contains("assert");
    if (tests.isEmpty()
        && chanceToRun == 2
        && (runsAsAScript || language.syntax == MaskedCode.Syntax.SHELL)) {
      tests.add(new FoundTest(this, WHOLE_FILE, 0, 0, code().text.length()));
    }
  }

  private void addTest(String name, int start, int header) {
    int content = code().text.indexOf('(', header);
    tests.add(new FoundTest(this, name, start, content, code().blockEnd(header)));
  }

  /** Give each directive the innermost test around it, or else the one that it annotates. */
  private void addDirectives(Collection<Directive> inOrder) {
    Deque<FoundTest> around = new ArrayDeque<>();
    int next = 0;
    for (Directive each : inOrder) {
      while (next < tests.size() && tests.get(next).start <= each.at) {
        around.push(tests.get(next++));
      }
      while (!around.isEmpty() && around.getFirst().end <= each.at) {
        around.pop();
      }
      FoundTest test = null;
      if (each.meaning.concernsTests()) {
        test = around.peek();
        if (test == null && next < tests.size() && annotates(each.at, tests.get(next))) {
          test = tests.get(next);
        }
      }
      directives.add(new Directive(each.meaning, each.text, each.at, test));
    }
  }

  // An annotation stands right above its test. A blank line or a class between them makes it a
  // group's.
  private boolean annotates(int from, FoundTest test) {
    StringBuilder between = new StringBuilder();
    int depth = 0;
    for (int at = code().lineStart(from); at < test.start; at++) {
      char c = code().text.charAt(at);
      boolean isCode = code().isCode(at);
      depth += isCode && c == '(' ? 1 : 0;
      // An annotation's arguments may hold anything.
      between.append(isCode && depth <= 0 ? c : '.');
      depth -= isCode && c == ')' ? 1 : 0;
    }
    return depth <= 0 && !GROUP.matcher(between).find();
  }

  private static String firstGroup(Matcher match) {
    return IntStream.rangeClosed(1, match.groupCount())
        .mapToObj(match::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElse("");
  }
}
