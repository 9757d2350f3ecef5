package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.phaxkit.schemas.gate.Span;
import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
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
    int[] hashes = new int[64];
    int count = 0;
    try {
      Path path = root.resolve(file);
      if (!Files.isRegularFile(path)) {
        return new int[0];
      }
      // Latin-1 reads any bytes, whatever the file's real encoding is.
      try (BufferedReader reader = new BufferedReader(new FileReader(path.toFile(), ISO_8859_1))) {
        for (String line = reader.readLine(); line != null; line = reader.readLine()) {
          hashes = count < hashes.length ? hashes : Arrays.copyOf(hashes, 2 * count);
          hashes[count++] = line.replace("\u00ef\u00bb\u00bf", "").strip().hashCode();
        }
      }
    } catch (IOException | InvalidPathException e) {
      // A file that cannot be read still gets unique ids, from the message and a number.
    }
    return Arrays.copyOf(hashes, count);
  }
}
