package dev.phaxkit.layers.jvm;

import dev.phaxkit.layers.tree.Words;
import java.util.Optional;
import java.util.regex.Pattern;

/** Take a package's description from its Javadoc. */
final class PackageInfo {
  private static final Pattern MARGIN = Pattern.compile("(?m)^\\h*+\\*++");
  private static final Pattern END = Pattern.compile("(?im)^\\h*+@|<(?:p|h\\d|ul|ol|pre)\\b");
  private static final Pattern LABELLED_LINK =
      Pattern.compile("\\{@link\\w*+\\s++[\\w.#]++(?:\\([^(){}]*+\\))?+\\s++([^{}]++)}");
  private static final Pattern INLINE_TAG =
      Pattern.compile("\\{@\\w++\\s++(?:[a-z]\\w*+\\.)*+([^{}]*+)}");
  private static final Pattern HTML = Pattern.compile("<[^<>]*+>");

  private PackageInfo() {}

  static Optional<String> summary(String source) {
    // The last comment, since a licence may be written as Javadoc too.
    int start = source.lastIndexOf("/**");
    int end = source.indexOf("*/", start + 3);
    if (start < 0 || end < 0) {
      return Optional.empty();
    }
    String opening =
        END.split(MARGIN.matcher(source.substring(start + 3, end)).replaceAll(""), 2)[0];
    String labelled = LABELLED_LINK.matcher(opening).replaceAll("$1");
    return Words.firstSentence(
        HTML.matcher(INLINE_TAG.matcher(labelled).replaceAll("$1")).replaceAll(""));
  }
}
