package dev.phaxkit.conformance.internal.provider.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Read {@code phax-expect: RULE[, RULE]}, whatever the language's comments look like. */
final class ExpectComments {
  private static final Pattern MARKER =
      Pattern.compile("phax-expect[ \\t]*:([^\\r\\n]*)", Pattern.CASE_INSENSITIVE);

  /** What closes a comment in C, HTML, ML, Haskell, Lua, Lisp, Julia and template languages. */
  private static final Pattern COMMENT_END =
      Pattern.compile(
          "\\*+/|-{2,3}>|\\*\\)|-*%>|-*\\}|[#%*]\\}|-*]]|\\?>|#>|[|=]#|\\*@|\"\"\"|'''");

  /** The marker with a slip in it. After a space only a colon tells it from prose. */
  private static final Pattern NEARLY =
      Pattern.compile(
          "(?i)\\bphax(?:[-_.:]*e[xcpe]{2,5}t(?:s|ed)?\\b|[ -]+expect *:)[^\\r\\n]{0,40}");

  private ExpectComments() {}

  /** Return the first text that was meant as a comment, and is not one. */
  static Optional<String> mistypedIn(String text) {
    return NEARLY
        .matcher(MARKER.matcher(text).replaceAll(""))
        .results()
        .map(found -> found.group())
        .findFirst();
  }

  /** List the rules that a text's comments name. A comment that names none gives an empty name. */
  static List<String> rulesIn(String text) {
    return MARKER
        .matcher(text)
        .results()
        .map(comment -> COMMENT_END.split(comment.group(1), 2)[0])
        .flatMap(rules -> Stream.of(rules.split(",", -1)))
        .map(String::strip)
        .toList();
  }

  /** Return what a file's comments expect, apart from comments that it had before an edit. */
  static List<Expectation> in(String file, String text, String textBefore) {
    List<String> old = new ArrayList<>(textBefore.lines().filter(MARKER.asPredicate()).toList());
    List<Expectation> expected = new ArrayList<>();
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      if (!old.remove(lines.get(i))) {
        for (String rule : rulesIn(lines.get(i))) {
          expected.add(Expectation.at(rule, file, i + 1));
        }
      }
    }
    return expected;
  }
}
