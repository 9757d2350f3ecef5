package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.Problem;
import dev.phaxkit.schemas.internal.json.Reading;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One shape of one document on the wire, with its reader and writer. */
public final class Format<T> {
  /**
   * The release in the schema file names of the formats that have no stamp. It is the last upstream
   * release that had all of them.
   */
  private static final Release UNSTAMPED = new Release(0, 19, 0);

  private final Stamp shape;
  private final boolean stamped;
  private final UnknownKeys unknownKeys;
  private final Function<Fields, T> reader;
  private final Function<T, Map<String, Object>> writer;

  private Format(
      Stamp shape,
      boolean stamped,
      UnknownKeys unknownKeys,
      Function<Fields, T> reader,
      Function<T, Map<String, Object>> writer) {
    this.shape = shape;
    this.stamped = stamped;
    this.unknownKeys = unknownKeys;
    this.reader = reader;
    this.writer = writer;
  }

  static <T> Format<T> stamped(
      String name,
      Release since,
      UnknownKeys unknownKeys,
      Function<Fields, T> reader,
      Function<T, Map<String, Object>> writer) {
    return new Format<>(new Stamp(name, since), true, unknownKeys, reader, writer);
  }

  static <T> Format<T> unstamped(
      String name, Function<Fields, T> reader, Function<T, Map<String, Object>> writer) {
    return new Format<>(new Stamp(name, UNSTAMPED), false, UnknownKeys.IGNORED, reader, writer);
  }

  public String name() {
    return shape.format();
  }

  /** Return the release that gave the format this shape. */
  public Release release() {
    return shape.release();
  }

  /** Return the URL that documents are stamped with, if they are stamped. */
  public Optional<String> url() {
    return stamped ? Optional.of(shape.url()) : Optional.empty();
  }

  /** Return the absolute classpath name of the JSON Schema. */
  public String schemaResource() {
    return "/dev/phaxkit/schemas/" + this + ".json";
  }

  public Reading<T> read(Object json) {
    return read(json, Release.CURRENT);
  }

  /** Read a parsed document as a phax of the running release does. A stamp's problem is first. */
  public Reading<T> read(Object json, Release running) {
    if (!(json instanceof Map<?, ?> object)) {
      return Reading.refused(
          new Problem("", "the document must be an object, not " + Node.describe(json)));
    }
    Object written = object.get(Stamp.KEY);
    Optional<String> refusal = stamped ? shape.refusal(written, running) : Optional.empty();
    // A document stamped as another format would fail on every field, which would hide the real
    // problem: its stamp.
    if (refusal.isPresent() && namesAnotherFormat(written)) {
      return Reading.refused(new Problem(Stamp.KEY, refusal.get()));
    }
    return Reading.of(json, unknownKeys, root -> root.object(fields -> read(fields, refusal)));
  }

  private T read(Fields fields, Optional<String> stampRefusal) {
    if (stamped) {
      Node stamp = fields.get(Stamp.KEY);
      stampRefusal.ifPresent(stamp::refuse);
    }
    return reader.apply(fields);
  }

  private boolean namesAnotherFormat(@Nullable Object written) {
    return written instanceof String url
        && Stamp.parse(url).filter(stamp -> !stamp.format().equals(name())).isPresent();
  }

  /** Build the document, stamped with the release of its shape. */
  public Map<String, Object> write(T value) {
    Map<String, Object> document = new LinkedHashMap<>();
    if (stamped) {
      document.put(Stamp.KEY, shape.url());
    }
    document.putAll(writer.apply(value));
    return document;
  }

  /** Write the document as it is sent: one line of compact UTF-8, with its newline. */
  public byte[] encode(T value) {
    return (Json.compact(write(value)) + "\n").getBytes(UTF_8);
  }

  @Override
  public String toString() {
    return name() + "/" + release();
  }
}
