package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.json.Json;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.util.JsonRecyclerPools;

/**
 * Reads the JSON objects and arrays in a tool's output, one at a time. Each starts a line or
 * follows another. Other lines, such as the banner of {@code npm run}, are passed over.
 */
public final class JsonStream {
  /** How a document opens. A log line such as "[INFO] …", "[1/4] …" or {"a", 1} does not. */
  private static final Pattern OPENING =
      Pattern.compile(
          "\\{\\s*+(?:}|\\z|\"[^\"]*+(?:\\z|\"\\s*+(?::|\\z)))|\\[\\s*+(?:[\\[\\]{\"]|\\z)");

  private static final JsonFactory JSON =
      JsonFactory.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .recyclerPool(JsonRecyclerPools.threadLocalPool())
          .build();

  private final PushbackReader text;
  private final JsonValue top;
  private final Function<String, ? extends RuntimeException> failure;

  private JsonStream(InputStream output, Function<String, ? extends RuntimeException> failure) {
    this.text = new PushbackReader(new InputStreamReader(output, UTF_8), 1 << 16);
    this.top = new JsonValue(Json.NULL, failure);
    this.failure = failure;
  }

  /**
   * Start to read some output, which the caller closes.
   *
   * @param failure makes what to throw if the JSON is malformed, as {@link ToolRun#failure} does
   */
  public static JsonStream of(
      InputStream output, Function<String, ? extends RuntimeException> failure) {
    return new JsonStream(output, failure);
  }

  /** Read the next document, if there is one. */
  public Optional<JsonValue> next() throws IOException {
    return next(List.of(), item -> {});
  }

  /**
   * Read the next document, and hand over the items of its long arrays as they are read, so that
   * they are never all in memory. In the document that is returned, each such item is {@code null}.
   *
   * @param keys the keys that lead to those arrays, through any arrays on the way
   */
  public Optional<JsonValue> next(List<String> keys, Consumer<JsonValue> eachItem)
      throws IOException {
    if (!findOpening()) {
      return Optional.empty();
    }
    try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), text)) {
      parser.nextToken();
      Object document =
          new Builder(parser, keys, eachItem, false).value(top, keys.isEmpty() ? -1 : 0);
      CharArrayWriter unread = new CharArrayWriter();
      parser.releaseBuffered(unread);
      text.unread(unread.toCharArray());
      return Optional.of(new JsonValue(document, failure));
    } catch (UnexpectedEndOfInputException e) {
      throw failure.apply("its JSON cannot be read: it is cut off");
    } catch (JacksonException e) {
      throw failure.apply("its JSON cannot be read: " + e.getOriginalMessage());
    }
  }

  static JsonValue lenient(byte[] bytes, Function<String, ? extends RuntimeException> failure) {
    JsonValue absent = new JsonValue(Json.NULL, failure);
    try (JsonParser parser = Lenient.JSON.createParser(ObjectReadContext.empty(), bytes)) {
      return parser.nextToken() == null
          ? absent
          : new JsonValue(
              new Builder(parser, List.of(), item -> {}, true).value(absent, -1), failure);
    } catch (JacksonException e) {
      throw failure.apply("its JSON cannot be read: " + e.getOriginalMessage());
    }
  }

  private static final class Lenient {
    static final JsonFactory JSON =
        JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .recyclerPool(JsonRecyclerPools.threadLocalPool())
            .build();
  }

  private boolean findOpening() throws IOException {
    boolean atStart = true;
    for (int c = text.read(); c >= 0; c = text.read()) {
      if (atStart && (c == '{' || c == '[')) {
        char[] ahead = new char[256];
        ahead[0] = (char) c;
        int length = 1 + Math.max(0, text.read(ahead, 1, ahead.length - 1));
        boolean opens = OPENING.matcher(new String(ahead, 0, length)).lookingAt();
        text.unread(ahead, opens ? 0 : 1, opens ? length : length - 1);
        if (opens) {
          return true;
        }
      }
      atStart = c == '\n' || c == '\r' || (atStart && (c == ' ' || c == '\t' || c == 0xFEFF));
    }
    return false;
  }

  private record Builder(
      JsonParser parser, List<String> keys, Consumer<JsonValue> eachItem, boolean lastKeyWins) {
    /**
     * Build the value at the current token.
     *
     * @param place names the value in messages, for as long as it is on the way to a long array
     * @param followed how many of the keys lead here, or -1 if this is off their way
     */
    Object value(JsonValue place, int followed) {
      return switch (parser.currentToken()) {
        case START_OBJECT -> object(place, followed);
        case START_ARRAY -> array(place, followed);
        case VALUE_STRING -> parser.getString();
        case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
        case VALUE_NULL -> Json.NULL;
        default -> Json.number(parser.getDoubleValue());
      };
    }

    private Object object(JsonValue place, int followed) {
      Map<String, Object> object = new LinkedHashMap<>(8);
      for (String key = parser.nextName(); key != null; key = parser.nextName()) {
        parser.nextToken();
        boolean leadsOn = followed >= 0 && followed < keys.size() && key.equals(keys.get(followed));
        if (object.put(key, leadsOn ? value(place.get(key), followed + 1) : value(place, -1))
                != null
            && !lastKeyWins) {
          throw place.failure("has the key \"" + key + "\" twice");
        }
      }
      return object;
    }

    private Object array(JsonValue place, int followed) {
      List<Object> array = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        if (followed == keys.size()) {
          eachItem.accept(new JsonValue(value(place, -1), place, array.size()));
          array.add(Json.NULL);
        } else {
          array.add(value(followed < 0 ? place : place.get(array.size()), followed));
        }
      }
      return array;
    }
  }
}
