package dev.phaxkit.junit.source;

import dev.phaxkit.junit.source.Token.Kind;
import java.util.ArrayList;
import java.util.List;

/** Finds Vitest's and Jest's tests: calls such as {@code test.concurrent.fails("title", …)}. */
final class ScriptOutline extends Outline {
  private final String modifier;

  /** The modifier is the name that marks a test: {@code fails} or {@code failing}. */
  ScriptOutline(List<Token> code, String modifier) {
    super(code);
    this.modifier = modifier;
  }

  @Override
  void find() {
    for (int i = 0; i < code.size(); i++) {
      if (isKind(i, Kind.WORD) && !isAny(i - 1, ".", "function")) {
        readCall(i);
      }
      // A formatter adds or drops a final comma when a line's length changes.
      if (is(i, ",") && isAny(i + 1, ")", "]", "}")) {
        optional.set(i);
      }
    }
  }

  private void readCall(int root) {
    List<Integer> modifiers = new ArrayList<>();
    boolean isTodo = false;
    boolean isFocused = isAny(root, "fit", "fdescribe");
    int next = root + 1;
    while (is(next, ".") && isKind(next + 1, Kind.WORD)) {
      if (is(next + 1, modifier)) {
        modifiers.add(next);
      }
      isTodo |= is(next + 1, "todo");
      isFocused |= is(next + 1, "only") && isAny(root, "test", "it", "describe", "suite");
      next = isAny(next + 1, "each", "for", "skipIf", "runIf") ? afterTable(next + 2) : next + 2;
    }
    boolean hasTitle = isKind(next + 1, Kind.STRING) && isAny(next + 2, ",", ")");
    // Only a title tells `fit` from a function of the project's own.
    if (isFocused && is(next, "(") && (hasTitle || !is(root, "fit"))) {
      focusLines.add(code.get(root).line());
    }
    // A test function made by test.extend may have any name, so it is known by how it is called.
    boolean isTest =
        isAny(root, "test", "it", "fit", "xit", "xtest")
            ? !isAny(
                next - 1, "extend", "scoped", "beforeEach", "afterEach", "beforeAll", "afterAll")
            : hasTitle
                && is(next + 2, ",")
                && (text(root).endsWith("Test") || (!modifiers.isEmpty() && endsInABody(next)));
    if (!isTest || !is(next, "(")) {
      return;
    }
    DeclaredTest test =
        new DeclaredTest(
            hasTitle ? unquoted(next + 1) : "", "", code.get(root).line(), next, isTodo);
    tests.add(test);
    for (int dot : modifiers) {
      marks.add(new Mark(dot, dot + 2, code.get(dot).line(), test.name(), List.of(test)));
    }
    readOptions(next, test);
  }

  private boolean endsInABody(int call) {
    return is(partner(call) - 1, "}") || is(partner(call) - 2, "}", ",");
  }

  /** Pass over the type arguments and the table or condition of {@code each} and its like. */
  private int afterTable(int index) {
    int next = index;
    int open = 0;
    while (next < code.size() && (open > 0 || is(next, "<"))) {
      open += is(next, "<") ? 1 : is(next, ">") && !is(next - 1, "=") ? -1 : 0;
      next++;
    }
    return isKind(next, Kind.STRING) ? next + 1 : afterArguments(next);
  }

  /** Find Vitest's other spelling of the mark: {@code test("title", { fails: true }, …)}. */
  private void readOptions(int call, DeclaredTest test) {
    int open = call + 3;
    if (!is(open - 1, ",", "{")) {
      return;
    }
    int close = partner(open);
    for (int i = open + 1; i < close; i++) {
      if (enclosing(i) == open && is(i, modifier, ":", "true")) {
        markListItem(i, i + 3, code.get(i).line(), test.name(), List.of(test));
      }
    }
    // Once the mark has gone, an empty object may stay or go.
    optional.set(open - 1, open + 1);
    optional.set(close);
  }
}
