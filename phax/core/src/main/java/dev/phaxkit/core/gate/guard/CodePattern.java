package dev.phaxkit.core.gate.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Something in a source file that the guard looks for. */
final class CodePattern {
  /** What a match does. */
  enum Meaning {
    /** It declares a test. */
    TEST,
    SKIP,
    /** It skips a test in some conditions, as a new test may well need to. */
    SKIP_IF,
    /** It puts a test in a group that a gate often leaves out, such as the slow ones. */
    TAG,
    EXPECTED_FAILURE,
    /** It has a test pass by throwing, which is a usual way to write a new one. */
    INVERTED,
    FOCUS,
    /** It switches a whole linter or type checker off for the file. */
    FILE_OFF,
    /** It switches some rules off for the file. */
    RULE_OFF,
    /** It says that the file is generated, which has linters pass over it. */
    GENERATED,
    SUPPRESSION;

    boolean concernsTests() {
      return compareTo(FOCUS) <= 0;
    }
  }

  private enum Place {
    CODE,
    COMMENT,
    TOP_COMMENT
  }

  final Meaning meaning;
  private final Place place;
  private final String[] hints;
  private final String regex;
  private volatile @Nullable Pattern pattern;

  // The hints are words of which every match holds one. Most files hold none, and so cost no
  // search.
  private CodePattern(Meaning meaning, Place place, String hints, String regex) {
    this.meaning = meaning;
    this.place = place;
    this.hints = hints.split(" ", -1);
    this.regex = regex;
  }

  /** Make a pattern that counts where it starts in code, and not in a comment or a string. */
  static CodePattern code(Meaning meaning, String hints, String regex) {
    return new CodePattern(meaning, Place.CODE, hints, regex);
  }

  static CodePattern comment(Meaning meaning, String hints, String regex) {
    return new CodePattern(meaning, Place.COMMENT, hints, regex);
  }

  /** Make a pattern that counts in a comment which comes before all of the code. */
  static CodePattern topComment(Meaning meaning, String hints, String regex) {
    return new CodePattern(meaning, Place.TOP_COMMENT, hints, regex);
  }

  boolean mayBeIn(String text) {
    for (String hint : hints) {
      if (text.contains(hint)) {
        return true;
      }
    }
    return false;
  }

  List<MatchResult> findIn(MaskedCode code) {
    Pattern compiled = pattern;
    if (compiled == null) {
      compiled = Pattern.compile(regex);
      pattern = compiled;
    }
    List<MatchResult> found = new ArrayList<>();
    Matcher matcher = compiled.matcher(code.text);
    while (matcher.find()) {
      int at = matcher.start();
      if (place == Place.CODE
          ? code.isCode(at)
          : code.isComment(at) && (place == Place.COMMENT || code.isAtTop(at))) {
        found.add(matcher.toMatchResult());
      }
    }
    return found;
  }
}
