package dev.phaxkit.schemas.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.schemas.internal.json.InvalidJsonException.Fault;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.JsonRecyclerPools;

/**
 * Read and write JSON as plain values: {@code Map}, {@code List}, {@code String}, {@code Boolean},
 * {@code Long} for a whole number, {@code Double} and {@link #NULL}.
 */
public final class Json {
  public static final int MAX_BYTES = 64 << 20;
  public static final int MAX_DEPTH = 200;
  public static final Object NULL = Null.NULL;

  // Jackson's default limits are turned off, so that only MAX_BYTES and MAX_DEPTH apply.
  static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
          // The default pool of buffers takes longer to set up than a small document takes to read.
          .recyclerPool(JsonRecyclerPools.threadLocalPool())
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxStringLength(Integer.MAX_VALUE)
                  .maxNameLength(Integer.MAX_VALUE)
                  .maxNumberLength(Integer.MAX_VALUE)
                  .build())
          .build();

  private Json() {}

  /** Read what a program printed, where a byte order mark is a fault. */
  public static Object parse(byte[] bytes) throws InvalidJsonException {
    CharBuffer text = decode(bytes);
    if (startsWithBom(text)) {
      throw new InvalidJsonException(Fault.BOM, "it starts with a byte order mark (BOM)");
    }
    return new TreeReader(text).read();
  }

  /** Read a file that a person saved. A byte order mark is allowed, since editors add one. */
  public static Object parseFile(byte[] bytes) throws InvalidJsonException {
    CharBuffer text = decode(bytes);
    return new TreeReader(startsWithBom(text) ? text.position(1).slice() : text).read();
  }

  /** Write one line, with no final newline. */
  public static String compact(Object value) {
    return TreeWriter.compact(value);
  }

  /** Write indented lines, with a final newline. */
  public static String pretty(Object value) {
    return TreeWriter.pretty(value) + "\n";
  }

  /** Build an object from alternating keys and values, in that order. */
  public static Map<String, Object> object(@Nullable Object... keysAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      object.put(String.valueOf(keysAndValues[i]), requireNonNullElse(keysAndValues[i + 1], NULL));
    }
    return object;
  }

  /** Build an array by writing each item. */
  public static <T> List<Object> array(List<T> items, Function<T, Object> writer) {
    List<Object> array = new ArrayList<>(items.size());
    for (T item : items) {
      array.add(writer.apply(item));
    }
    return array;
  }

  /** Return a number's plain value. As in JavaScript, 3.0 is the whole number 3. */
  public static Object number(double number) {
    if (number == Math.rint(number) && Math.abs(number) <= 0x1p53) {
      return (long) number;
    }
    return number;
  }

  /** Spell a constant as JSON does: {@code THIS_PHASE} is {@code this-phase}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static CharBuffer decode(byte[] bytes) throws InvalidJsonException {
    if (bytes.length > MAX_BYTES) {
      throw new InvalidJsonException(Fault.TOO_LARGE, "it is over the limit of 64 MiB");
    }
    ByteBuffer input = ByteBuffer.wrap(bytes);
    try {
      return UTF_8.newDecoder().decode(input);
    } catch (CharacterCodingException e) {
      throw new InvalidJsonException(
          Fault.INVALID_UTF8, "it is not valid UTF-8 (at byte " + (input.position() + 1) + ")");
    }
  }

  private static boolean startsWithBom(CharBuffer text) {
    return text.hasRemaining() && text.get(0) == 0xFEFF;
  }

  private enum Null {
    NULL
  }
}
