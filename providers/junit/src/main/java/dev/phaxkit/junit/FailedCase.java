package dev.phaxkit.junit;

import dev.phaxkit.junit.runner.CaseResult;
import dev.phaxkit.junit.runner.StackFrames;
import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.Fingerprint;
import dev.phaxkit.sdk.WorkTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A case that failed, placed in a working tree.
 *
 * @param file the file that holds its test, if that can be told
 * @param frames those in the repository's own code, with the deepest first
 * @param message the runner's words, on one line and without the tree's root
 */
record FailedCase(CaseResult result, Optional<String> file, List<Span> frames, String message) {
  private static final int MAX_DETAIL = 600;

  /** What differs from run to run: a temporary path, or a word with a digit, such as an address. */
  private static final Pattern VOLATILE =
      Pattern.compile(
          "/(?:private/)?(?:tmp|var/folders)/\\S*+|\\b[^\\W\\d]*+\\d\\w*+|(?<=@)\\p{XDigit}++");

  private static final Pattern ASSERTION =
      Pattern.compile("(?i)^\\S*(?:assert|expect|comparisonfailure|failures?error)");

  static FailedCase of(CaseResult result, StackFrames stack, WorkTree tree) {
    List<Span> frames = stack.ownFramesOf(result.trace());
    Optional<String> file =
        namesOfItsFile(result).stream()
            .flatMap(name -> stack.ownFile(name).stream())
            .findFirst()
            .or(() -> frames.stream().map(Span::file).reduce((deeper, outer) -> outer));
    return new FailedCase(result, file, frames, tidy(result.detail(), tree));
  }

  /** Give the runner's words about a case, and where it failed. */
  static String words(CaseResult result, List<Span> frames, WorkTree tree) {
    return (tidy(result.detail(), tree) + (frames.isEmpty() ? "" : " [at " + frames.get(0) + "]"))
        .strip();
  }

  /** Return the name of the test, or of its class if that failed as a whole. */
  String title() {
    return result.name().isBlank() ? result.className() : result.name().strip();
  }

  /** A test is the same failure at the base only if it fails there in the same way. */
  Fingerprint fingerprint() {
    return Fingerprint.of(
        (result.isOfAWholeSuite() ? "" : result.name()) + "\n" + result.type(),
        Span.of(file.orElse(result.className())),
        VOLATILE.matcher(message).replaceAll(""));
  }

  /** Return what failures share if one fault is behind them all. */
  String cause() {
    if (isThrownByTheCode()) {
      return result.type() + " " + message.split("[:\\s]", 2)[0] + " " + frames.get(0);
    }
    // A helper's assertion fails for whatever reason its caller gives it, so every frame counts.
    return !isAssertion()
        ? result.type() + " " + message
        : frames.isEmpty() ? result.key() : frames.toString();
  }

  /** Tell whether an exception came from outside the test's own file. */
  boolean isThrownByTheCode() {
    return !isAssertion() && !frames.isEmpty() && !file.equals(Optional.of(frames.get(0).file()));
  }

  /** Return the start of the message, since its end may name the test. */
  String gist() {
    String steady = VOLATILE.matcher(message).replaceAll("");
    return steady.substring(0, Math.min(steady.length(), 120));
  }

  private boolean isAssertion() {
    return ASSERTION.matcher(result.type()).find()
        || ASSERTION.matcher(message.replaceFirst("^Error: ", "")).find();
  }

  /**
   * Runners name a test's file by its path, by its JVM class, or by its Python module and class.
   */
  private static List<String> namesOfItsFile(CaseResult result) {
    List<String> names =
        new ArrayList<>(List.of(result.file(), result.className(), result.suite()));
    String dotted = result.className().isEmpty() ? result.name() : result.className();
    String path = dotted.split("\\$", 2)[0].replace('.', '/');
    for (String extension : List.of(".java", ".kt", ".groovy", ".scala", ".py")) {
      names.add(path + extension);
    }
    for (int end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      names.add(path.substring(0, end) + ".py");
    }
    names.removeIf(String::isBlank);
    return names;
  }

  private static String tidy(String detail, WorkTree tree) {
    String start =
        tree.withoutRoot(detail.substring(0, Math.min(detail.length(), 20 * MAX_DETAIL)));
    String text = start.replaceAll("\\e?\\[[0-9;]++m", "").replaceAll("\\s+", " ").strip();
    return clip(text, MAX_DETAIL);
  }

  static String clip(String text, int limit) {
    return text.codePointCount(0, text.length()) > limit
        ? text.substring(0, text.offsetByCodePoints(0, limit)) + "…"
        : text;
  }
}
