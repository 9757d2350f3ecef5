package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.phaxkit.schemas.gate.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/**
 * Makes the ids of one report's findings, such as {@code no-var:src/a.js:5f3a09c1}.
 *
 * <p>An id comes from the rule, the file, the message and the text of the finding's first line. So
 * it stays the same when the line moves or is indented, and when another finding is mended. Two
 * findings that agree in all four are numbered in the order in which they are asked for.
 */
public final class FindingIds {
  private final Path root;
  private final Map<String, int[]> lineHashes = new HashMap<>();
  private final Map<String, Integer> timesGiven = new HashMap<>();

  private FindingIds(Path root) {
    this.root = root;
  }

  /** Start a report about the files of a working tree. */
  public static FindingIds in(WorkTree tree) {
    return new FindingIds(tree.root());
  }

  /** Return an id that this object has not returned before. */
  public String next(String rule, Span location, String message) {
    int hash = hashOfFirstLine(location);
    for (int i = 0; i < message.length(); i++) {
      // Digits are left out because a message may cite a line number.
      char c = message.charAt(i);
      hash = Character.isDigit(c) ? hash : 31 * hash + c;
    }
    String id = rule + ":" + location.file() + ":" + HexFormat.of().toHexDigits(hash);
    int times = timesGiven.getOrDefault(id, 0) + 1;
    timesGiven.put(id, times);
    return times == 1 ? id : id + "-" + times;
  }

  private int hashOfFirstLine(Span location) {
    Span.Lines lines = location.lines();
    if (lines == null) {
      return 0;
    }
    int[] hashes = lineHashes.computeIfAbsent(location.file(), this::hashLines);
    return lines.start() >= 1 && lines.start() <= hashes.length ? hashes[lines.start() - 1] : 0;
  }

  private int[] hashLines(String file) {
    try {
      Path path = root.resolve(file);
      byte[] bytes = Files.isRegularFile(path) ? Files.readAllBytes(path) : new byte[0];
      // Latin-1 reads any bytes, whatever the file's real encoding is.
      String text = new String(bytes, ISO_8859_1).replace("\u00ef\u00bb\u00bf", "");
      return text.lines().mapToInt(line -> line.strip().hashCode()).toArray();
    } catch (IOException | InvalidPathException e) {
      // A file that cannot be read still gets unique ids, from the message and a number.
      return new int[0];
    }
  }
}
