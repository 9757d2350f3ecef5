package dev.phaxkit.conformance.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.core.process.ShellWord;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;

/** Write words so that a POSIX shell reads them back unchanged. */
public final class Shell {

  private Shell() {}

  public static String line(List<String> words) {
    return words.stream().map(ShellWord::quote).collect(joining(" "));
  }

  /** Return a command that passes these words on as UTF-8, even from a JVM under the C locale. */
  public static List<String> inAnyLocale(List<String> words) {
    boolean utf8 =
        UTF_8.equals(Charset.defaultCharset())
            && "UTF-8".equals(System.getProperty("native.encoding"));
    return utf8 || US_ASCII.newEncoder().canEncode(String.join("", words))
        ? words
        : List.of(
            "sh", "-c", words.stream().map(Shell::printed).collect(joining(" ", "exec ", "")));
  }

  private static String printed(String word) {
    StringBuilder octal = new StringBuilder();
    for (byte b : word.getBytes(UTF_8)) {
      octal.append(String.format(Locale.ROOT, "\\%03o", b & 0xFF));
    }
    return "\"$(printf '" + octal + "')\"";
  }
}
