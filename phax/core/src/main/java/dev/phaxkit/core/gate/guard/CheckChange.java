package dev.phaxkit.core.gate.guard;

import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.Map;

/**
 * A change to one of the project's checks, as the guard found it.
 *
 * @param line 0 if the change is to the whole file
 * @param what one line that says what happened, as in "it skips the test adds"
 * @param fails whether it fails the gate. If not, it is only named for a person.
 */
public record CheckChange(Kind kind, String path, int line, String what, boolean fails) {
  /** The ways to change a check. Each is the rule of its finding. */
  public enum Kind {
    PROTECTED_PATH,
    CHECK_CHANGED,
    TEST_REMOVED,
    TEST_SKIPPED,
    CHECK_SWITCHED_OFF,
    FINDING_SUPPRESSED;

    /** Tell whether only putting the whole file back undoes it. */
    public boolean isWholeFile() {
      return this == PROTECTED_PATH || this == CHECK_CHANGED;
    }
  }

  /** Return an id that stays the same while the change does, even if its line moves. */
  public String id() {
    return Json.word(kind) + ":" + path + ":" + what;
  }

  public Span place() {
    return line == 0 ? Span.of(path) : Span.of(path, line);
  }

  /** Write it on one line, for a person. */
  public String text() {
    return Text.escapeControls(place().toString()) + ": " + what;
  }

  public Object json() {
    Map<String, Object> json =
        Json.object("kind", Json.word(kind), "path", path, "line", (long) line);
    json.putAll(Json.object("what", what, "fails", fails));
    return json;
  }

  public static CheckChange read(Fields fields) {
    return new CheckChange(
        fields.get("kind").constant(Kind.values()),
        fields.text("path"),
        fields.get("line").integer(0, Integer.MAX_VALUE),
        fields.text("what"),
        fields.get("fails").bool());
  }
}
