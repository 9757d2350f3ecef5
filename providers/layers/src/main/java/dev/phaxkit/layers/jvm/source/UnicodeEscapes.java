package dev.phaxkit.layers.jvm.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.layers.tree.SourceBytes;
import java.util.Arrays;
import java.util.HexFormat;

/** Replace Java's Unicode escapes, which may stand for any character, even one of an import. */
final class UnicodeEscapes {
  private UnicodeEscapes() {}

  static void translate(SourceBytes source) {
    byte[] text = source.bytes();
    int end = source.length();
    int read = firstEscape(text, end);
    int written = read;
    while (read < end) {
      int digits = read + 1;
      while (text[read] == '\\' && text[digits] == 'u') {
        digits++;
      }
      int value = digits > read + 1 ? hex(text, digits) : -1;
      if (value >= 0) {
        byte[] character = String.valueOf((char) value).getBytes(UTF_8);
        System.arraycopy(character, 0, text, written, character.length);
        written += character.length;
        read = digits + 4;
      } else {
        // A backslash that another escapes starts no Unicode escape.
        boolean isPair = text[read] == '\\' && text[read + 1] == '\\';
        text[written++] = text[read++];
        if (isPair) {
          text[written++] = text[read++];
        }
      }
    }
    Arrays.fill(text, written, end, (byte) ' ');
  }

  private static int firstEscape(byte[] text, int end) {
    for (int i = 0; i < end; i++) {
      if (text[i] == '\\' && text[++i] == 'u') {
        return i - 1;
      }
    }
    return end;
  }

  private static int hex(byte[] text, int from) {
    int value = 0;
    for (int i = from; i < from + 4; i++) {
      if (!HexFormat.isHexDigit(text[i])) {
        return -1;
      }
      value = value * 16 + HexFormat.fromHexDigit(text[i]);
    }
    return value;
  }
}
