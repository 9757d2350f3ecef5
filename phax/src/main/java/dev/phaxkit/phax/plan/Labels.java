package dev.phaxkit.phax.plan;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.phax.config.Effort;
import dev.phaxkit.schemas.internal.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;

/** The model, effort and reason that a phase gives itself, each as {@code **Label:** value}. */
final class Labels {
  private static final String MODEL = "Recommended model";
  private static final String EFFORT = "Recommended effort";
  private static final String REASON = "Assignment reason";
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)([*_]{0,3})(" + MODEL + "|" + EFFORT + "|" + REASON + ")(?:\\1 ?:| ?:\\1)");
  private static final Pattern LINE_BREAK = Pattern.compile("(?:\\\\|<br ?/?>)$");
  // One word, then at most a remark in brackets or after a dash, or a separator.
  private static final Pattern WORD = Pattern.compile("(\\S+?)(?: [-–—(].*| ?[.,;·|])?");

  private final Map<String, Value> values = new HashMap<>();
  private final int phaseLine;
  private final Faults faults;

  private record Value(String text, int line) {}

  Labels(List<Node> blocks, int phaseLine, Faults faults) {
    this.phaseLine = phaseLine;
    this.faults = faults;
    for (Node block : blocks) {
      if (block instanceof Paragraph) {
        int line = Blocks.line(block);
        for (String text : Blocks.text(block).split("\n", -1)) {
          readLine(LINE_BREAK.matcher(Inline.squeeze(text)).replaceFirst(""), line++);
        }
      }
    }
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  String model() {
    return word(MODEL).map(Value::text).orElse("");
  }

  Effort effort() {
    Optional<Value> value = word(EFFORT);
    for (Effort effort : Effort.values()) {
      if (value.isEmpty() || effort.name().equalsIgnoreCase(value.get().text())) {
        return effort;
      }
    }
    faults.add(
        value.orElseThrow().line(),
        "the effort must be one of "
            + Stream.of(Effort.values()).map(Effort::toString).collect(joining(", "))
            + ", not "
            + Text.quote(value.orElseThrow().text()));
    return Effort.NONE;
  }

  Optional<String> reason() {
    return find(REASON).map(value -> Inline.unwrap(value.text())).filter(text -> !text.isEmpty());
  }

  private void readLine(String text, int line) {
    Matcher label = LABEL.matcher(text);
    boolean found = label.lookingAt();
    while (found) {
      String name = label.group(2);
      int start = label.end();
      found = !name.equalsIgnoreCase(REASON) && label.find();
      Value value =
          new Value(text.substring(start, found ? label.start() : text.length()).strip(), line);
      Value earlier = values.putIfAbsent(name.toLowerCase(Locale.ROOT), value);
      if (earlier != null) {
        faults.add(line, Text.quote(name) + " is already given at line " + earlier.line());
      }
    }
  }

  private Optional<Value> find(String label) {
    return Optional.ofNullable(values.get(label.toLowerCase(Locale.ROOT)));
  }

  private Optional<Value> word(String label) {
    Value value = find(label).orElse(null);
    if (value == null) {
      faults.add(phaseLine, "the phase has no \"**" + label + ":**\" line");
      return Optional.empty();
    }
    Matcher word = WORD.matcher(value.text());
    if (!word.matches()) {
      faults.add(
          value.line(),
          Text.quote(label) + " needs one word after it, not " + Text.quote(value.text()));
      return Optional.empty();
    }
    return Optional.of(new Value(Inline.unwrap(word.group(1)), value.line()));
  }
}
