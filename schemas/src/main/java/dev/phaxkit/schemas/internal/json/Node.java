package dev.phaxkit.schemas.internal.json;

import static java.util.Objects.requireNonNullElse;

import dev.phaxkit.schemas.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One place in a document being read.
 *
 * <p>Reading a wrong value records a problem and returns a placeholder. So a reader needs no error
 * handling, and still finds every problem. A node has no value when its parent was missing or
 * wrong. That is already recorded, so such a node reports nothing more.
 */
public final class Node {
  private static final String STAND_IN = "?";

  private final @Nullable Object value;
  private final @Nullable Node parent;
  private final Object step;
  private final Remarks remarks;

  Node(@Nullable Object value, @Nullable Node parent, Object step, Remarks remarks) {
    this.value = value;
    this.parent = parent;
    this.step = step;
    this.remarks = remarks;
  }

  public String path() {
    if (parent == null) {
      return "";
    }
    String above = parent.path();
    if (step instanceof String key) {
      String name = key.isEmpty() ? "\"\"" : Text.escapeControls(Text.clip(key, 80));
      return above.isEmpty() ? name : above + "." + name;
    }
    return above + "[" + step + "]";
  }

  public void refuse(String message) {
    if (value != null) {
      remarks.refuse(this, message);
    }
  }

  /** Return the value as it was parsed. */
  public Object raw() {
    return requireNonNullElse(value, Json.NULL);
  }

  public boolean isNull() {
    return Json.NULL.equals(value);
  }

  public <T> @Nullable T orNull(Function<Node, T> reader) {
    return isNull() ? null : reader.apply(this);
  }

  /** Read a string that may be empty. */
  public String string() {
    if (value instanceof String string) {
      return string;
    }
    expected("a string");
    return STAND_IN;
  }

  /** Read a non-empty string. */
  public String text() {
    return text(text -> text.isEmpty() ? Optional.of("must not be empty") : Optional.empty());
  }

  /** Read a string in which the check finds no problem. */
  public String text(Function<String, Optional<String>> check) {
    if (!(value instanceof String string)) {
      return string();
    }
    Optional<String> problem = check.apply(string);
    if (problem.isPresent()) {
      refuse(problem.get());
      return STAND_IN;
    }
    return string;
  }

  /** Read a string that must be unique, such as an id. The set holds those read so far. */
  public String unique(Set<String> seen, Function<Node, String> reader) {
    String text = reader.apply(this);
    if (text.equals(value) && !seen.add(text)) {
      refuse(Text.quote(text) + " is used twice, and must be unique");
    }
    return text;
  }

  public boolean bool() {
    if (value instanceof Boolean bool) {
      return bool;
    }
    expected("true or false");
    return false;
  }

  public int integer(int min, int max) {
    if (value instanceof Long number && number >= min && number <= max) {
      return number.intValue();
    }
    expected(min == max ? String.valueOf(min) : "a whole number from " + min + " to " + max);
    return min;
  }

  /** Read one of some words. The result is empty if the value is none of them. */
  public Optional<String> oneOf(List<String> words) {
    if (value instanceof String word && words.contains(word)) {
      return Optional.of(word);
    }
    expected("one of " + String.join(", ", words));
    return Optional.empty();
  }

  /** Read one of an enum's values, spelled as {@link Json#word} spells them. */
  public <E extends Enum<E>> E constant(E[] constants) {
    List<String> words = new ArrayList<>();
    for (E constant : constants) {
      words.add(Json.word(constant));
    }
    return constants[oneOf(words).map(words::indexOf).orElse(0)];
  }

  public List<String> texts() {
    return list(Node::text);
  }

  public <T> List<T> list(Function<Node, T> reader) {
    if (!(value instanceof List<?> items)) {
      expected("a list");
      return List.of();
    }
    List<T> list = new ArrayList<>();
    for (int i = 0; i < items.size() && !remarks.isFull(); i++) {
      list.add(reader.apply(child(i, items.get(i))));
    }
    return Collections.unmodifiableList(list);
  }

  public <T> List<T> nonEmptyList(Function<Node, T> reader) {
    List<T> list = list(reader);
    if (value instanceof List<?> items && items.isEmpty()) {
      refuse("must not be empty");
    }
    return list.isEmpty() ? List.of(reader.apply(child(0, null))) : list;
  }

  /** Read an object. Any key that the reader does not ask for is an unknown key. */
  public <T> T object(Function<Fields, T> reader) {
    if (!(value instanceof Map<?, ?> map)) {
      expected("an object");
      return reader.apply(new Fields(this, null, remarks));
    }
    Fields fields = new Fields(this, map, remarks);
    T result = reader.apply(fields);
    fields.reportUnknown();
    return result;
  }

  Node child(Object childStep, @Nullable Object childValue) {
    return new Node(childValue, this, childStep, remarks);
  }

  private void expected(String what) {
    if (value != null) {
      refuse("must be " + what + ", not " + describe(value));
    }
  }

  /** Name a parsed value in a few words. */
  public static String describe(Object value) {
    if (value instanceof Map<?, ?>) {
      return "an object";
    }
    if (value instanceof List<?>) {
      return "a list";
    }
    return value instanceof String string ? Text.quote(string) : Json.compact(value);
  }
}
