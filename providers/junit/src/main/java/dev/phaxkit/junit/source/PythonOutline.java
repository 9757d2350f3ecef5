package dev.phaxkit.junit.source;

import dev.phaxkit.junit.source.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Finds pytest's tests, and {@code xfail} as a decorator, a {@code pytestmark} or on a param. */
final class PythonOutline extends Outline {
  private boolean isFixture;

  PythonOutline(List<Token> code) {
    super(code);
  }

  @Override
  void find() {
    Deque<Integer> blocks = new ArrayDeque<>();
    List<int[]> xfails = new ArrayList<>();
    int statement = 0;
    for (int i = 0; i < code.size(); i++) {
      if (depth(i) >= 0) {
        statement = i;
        while (!blocks.isEmpty() && depth(blocks.element()) >= depth(i)) {
          blocks.pop();
        }
        readStatement(i, blocks);
      }
      if (is(i, "mark", ".", "xfail")) {
        xfails.add(new int[] {i, statement, blocks.isEmpty() ? -1 : blocks.element()});
      }
    }
    xfails.forEach(place -> readMark(place[0], place[1], place[2]));
  }

  private void readStatement(int start, Deque<Integer> blocks) {
    int name = nameDefinedAt(start);
    if (name >= 0) {
      int owner = blocks.isEmpty() ? -1 : blocks.element();
      if (!is(start, "class")
          && text(name).startsWith("test")
          && (owner < 0 || mayHoldTests(owner))
          && !isFixture) {
        String ownerName = owner < 0 ? "" : text(owner + 1);
        tests.add(new DeclaredTest(text(name), ownerName, code.get(name).line(), name, false));
      }
      isFixture = false;
      blocks.push(start);
    } else if (is(start, "@")) {
      isFixture |= is(start + 1, "fixture") || is(start + 2, ".", "fixture");
    } else if (is(start, "import", "pytest") && endOfStatement(start) == start + 2) {
      optional.set(start, start + 2);
    } else if (is(start, "from", "pytest", "import")) {
      int end = endOfStatement(start);
      for (int i = start; i < end; i++) {
        optional.set(i, i < start + 3 || isAny(i, "mark", ",", "(", ")"));
      }
    }
  }

  /** pytest collects a class by its name or its base class. A mixin is named again as a base. */
  private boolean mayHoldTests(int block) {
    String name = text(block + 1);
    return is(block, "class")
        && (name.contains("Test")
            || IntStream.range(block + 2, afterArguments(block + 2))
                .anyMatch(i -> text(i).contains("Test"))
            || IntStream.range(0, code.size())
                .anyMatch(i -> is(i, name) && is(enclosing(i) - 2, "class")));
  }

  private void readMark(int word, int statement, int block) {
    int from = is(word - 1, ".") && isKind(word - 2, Kind.WORD) ? word - 2 : word;
    int to = afterArguments(word + 3);
    if (is(from - 1, "[") && (is(to, "]") || is(to, ",", "]"))) {
      to = partner(--from) + 1;
    }
    // A decorator is on the definition below it, and a pytestmark on the class or module around it.
    int target = is(statement, "@") ? definitionAfter(statement) : block;
    String subject = target < 0 ? "this module" : text(nameDefinedAt(target));
    List<DeclaredTest> covered = testsIn(target);
    int line = code.get(word).line();
    if (from - 1 == statement && is(statement, "@")) {
      marks.add(new Mark(statement, to, line, subject, covered));
    } else if (from - 2 == statement && is(statement, "pytestmark", "=")) {
      marks.add(new Mark(statement, to, line, subject, covered));
    } else if (is(from - 3, ",", "marks", "=")) {
      // A list of params that stands apart from its test cannot be traced to that test.
      marks.add(new Mark(from - 3, to, line, subject, is(statement, "@") ? covered : List.of()));
      optional.set(to, is(to, ",", ")"));
    } else if (isAny(from - 1, "[", ",")) {
      boolean isTraced = isAny(statement, "@", "pytestmark");
      markListItem(from, to, line, subject, isTraced ? covered : List.of());
    }
  }

  private List<DeclaredTest> testsIn(int definition) {
    int end = definition < 0 ? code.size() : definition + 1;
    while (end < code.size() && (depth(end) < 0 || depth(end) > depth(definition))) {
      end++;
    }
    int after = end;
    return tests.stream().filter(t -> t.index() > definition && t.index() < after).toList();
  }

  private int definitionAfter(int decorator) {
    int next = decorator;
    while (is(next, "@")) {
      next = endOfStatement(next);
    }
    return nameDefinedAt(next) < 0 ? -1 : next;
  }

  private int nameDefinedAt(int start) {
    return isAny(start, "def", "class") ? start + 1 : is(start, "async", "def") ? start + 2 : -1;
  }

  private int endOfStatement(int start) {
    int end = start + 1;
    while (end < code.size() && depth(end) < 0) {
      end++;
    }
    return end;
  }

  private int depth(int index) {
    return code.get(index).depth();
  }
}
