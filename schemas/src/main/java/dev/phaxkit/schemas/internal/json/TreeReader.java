package dev.phaxkit.schemas.internal.json;

import dev.phaxkit.schemas.internal.json.InvalidJsonException.Fault;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** Build the one value that a text holds. */
final class TreeReader {
  private final CharBuffer text;

  TreeReader(CharBuffer text) {
    this.text = text;
  }

  Object read() throws InvalidJsonException {
    try (JsonParser parser =
        Json.FACTORY.createParser(
            ObjectReadContext.empty(), text.array(), text.arrayOffset(), text.length())) {
      Object value = first(parser);
      int end = (int) parser.currentLocation().getCharOffset();
      for (int i = end; i < text.length(); i++) {
        if (" \t\r\n".indexOf(text.charAt(i)) < 0) {
          throw new SyntaxFaults(text).afterValue(end);
        }
      }
      return value;
    }
  }

  private Object first(JsonParser parser) throws InvalidJsonException {
    try {
      if (parser.nextToken() == null) {
        throw new InvalidJsonException(Fault.EMPTY, "it is empty");
      }
      return value(parser, 1);
    } catch (JacksonException e) {
      throw new SyntaxFaults(text).of(e);
    }
  }

  private Object value(JsonParser parser, int depth) throws InvalidJsonException {
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > Json.MAX_DEPTH) {
      throw new InvalidJsonException(
          Fault.TOO_DEEP, "it is nested deeper than the limit of " + Json.MAX_DEPTH);
    }
    return switch (token) {
      case START_OBJECT -> object(parser, depth);
      case START_ARRAY -> array(parser, depth);
      case VALUE_STRING -> parser.getString();
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      case VALUE_NULL -> Json.NULL;
      default -> Json.number(Double.parseDouble(parser.getString()));
    };
  }

  private Object object(JsonParser parser, int depth) throws InvalidJsonException {
    Map<String, Object> object = new LinkedHashMap<>(4);
    while (parser.nextToken() != JsonToken.END_OBJECT) {
      String key = parser.currentName();
      if (object.containsKey(key)) {
        throw new SyntaxFaults(text).repeatedKey(key, parser.currentTokenLocation());
      }
      parser.nextToken();
      object.put(key, value(parser, depth + 1));
    }
    return object.isEmpty() ? Map.of() : object;
  }

  private Object array(JsonParser parser, int depth) throws InvalidJsonException {
    List<Object> array = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      array.add(value(parser, depth + 1));
    }
    return List.copyOf(array);
  }
}
