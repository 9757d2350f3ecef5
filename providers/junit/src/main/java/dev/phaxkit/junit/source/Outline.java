package dev.phaxkit.junit.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * The tokens of a file without its comments, and the tests and marks that are found among them.
 * Each language has a subclass that does the finding. An index may lie outside the list.
 */
abstract class Outline {
  final List<Token> code;
  final List<DeclaredTest> tests = new ArrayList<>();
  final List<Mark> marks = new ArrayList<>();

  /** The lines that focus a test or a suite, so that the file's other tests are skipped. */
  final List<Integer> focusLines = new ArrayList<>();

  /** The tokens that may come or go with a mark, such as its import. */
  final BitSet optional = new BitSet();

  private final int[] partners;
  private final int[] enclosing;

  Outline(List<Token> code) {
    this.code = code;
    partners = new int[code.size()];
    enclosing = new int[code.size()];
    Arrays.setAll(partners, i -> i);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < code.size(); i++) {
      if (isAny(i, ")", "]", "}") && !open.isEmpty()) {
        partners[i] = open.pop();
        partners[partners[i]] = i;
      }
      enclosing[i] = open.isEmpty() ? -1 : open.element();
      if (isAny(i, "(", "[", "{")) {
        open.push(i);
      }
    }
  }

  /** Fill in the tests, the marks and the optional tokens. */
  abstract void find();

  /** Return the tokens of an import that must go once the last mark has gone. */
  BitSet importOfTheMark() {
    return new BitSet();
  }

  /** Return the package that the file declares, with a final dot, or "" if it declares none. */
  String packagePrefix() {
    return "";
  }

  final String text(int index) {
    return index >= 0 && index < code.size() ? code.get(index).text() : "";
  }

  final boolean isKind(int index, Token.Kind kind) {
    return index >= 0 && index < code.size() && code.get(index).kind() == kind;
  }

  /** Tell whether these words come one after another, from an index on. */
  final boolean is(int index, String... words) {
    for (int i = 0; i < words.length; i++) {
      if (!text(index + i).equals(words[i])) {
        return false;
      }
    }
    return true;
  }

  final boolean isAny(int index, String... choices) {
    return Arrays.asList(choices).contains(text(index));
  }

  /** Return the bracket that matches this one, or the same index if none does. */
  final int partner(int index) {
    return partners[index];
  }

  /** Return the innermost open bracket around a token, or -1. */
  final int enclosing(int index) {
    return index < 0 ? -1 : enclosing[index];
  }

  /** Return the index after an argument list that starts here, or this index if none does. */
  final int afterArguments(int index) {
    return is(index, "(") ? partner(index) + 1 : index;
  }

  /** Return the text between a string literal's quotes, with its simple escapes undone. */
  final String unquoted(int index) {
    String literal = text(index);
    return literal.substring(1, Math.max(1, literal.length() - 1)).replaceAll("\\\\(\\W)", "$1");
  }

  /** Record a mark that is one item of a list, together with a comma next to it. */
  final void markListItem(int from, int to, int line, String subject, List<DeclaredTest> covered) {
    boolean commaAfter = is(to, ",");
    int first = !commaAfter && is(from - 1, ",") ? from - 1 : from;
    marks.add(new Mark(first, commaAfter ? to + 1 : to, line, subject, covered));
  }
}
