package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateReport;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.format.Exchange;
import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.format.GateFormat;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import dev.phaxkit.schemas.internal.json.Reading;
import java.io.IOException;
import java.io.InputStream;
import java.util.AbstractList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Read requests and write answers, declining whatever does not fit its format. */
final class Wire {
  private static final int PROBLEMS_SHOWN = 10;

  private static final int PART = 1000;

  private Wire() {}

  /** Read up to one byte more than the size limit, so that the parser can refuse the excess. */
  static byte[] receive(InputStream stdin) throws IOException {
    return stdin.readNBytes(Json.MAX_BYTES + 1);
  }

  /**
   * Read one request, and write the handler's answer to it. Call it inside the endpoint, so that a
   * program loads only the formats of the hook that it is asked about.
   */
  static <Q, A> Reply exchange(Exchange<Q, A> formats, Handler<Q, A> handler, InputStream stdin)
      throws Exception {
    return answer(formats.answer(), handler.answer(request(formats.request(), stdin)));
  }

  static <T> T request(Format<T> format, InputStream stdin) throws IOException {
    return request(format, receive(stdin));
  }

  static <T> T request(Format<T> format, byte[] bytes) {
    return read(format, bytes, "cannot read the " + format.name());
  }

  /** Write an answer, after checking its bytes with the same reader that phax uses. */
  static <T> Reply answer(Format<T> format, @Nullable T value) {
    if (value == null) {
      throw new DeclineException("the handler returned null instead of an answer");
    }
    byte[] bytes = format.encode(value);
    read(format, bytes, "phax would refuse this answer");
    return new Reply(0, new String(bytes, UTF_8), "");
  }

  /**
   * Write a gate report. Checking one whole takes several times its size in memory, so a long one
   * is checked in parts, and whole only to name a fault.
   */
  static Reply report(@Nullable GateReport report) {
    if (!(report instanceof GateReport.Checked checked) || checked.findings().size() <= PART) {
      return answer(GateFormat.REPORT, report);
    }
    List<Finding> findings = checked.findings();
    boolean isSound = findings.stream().map(Finding::id).distinct().count() == findings.size();
    try {
      for (int i = 0; i < findings.size(); i += PART) {
        List<Finding> part = findings.subList(i, Math.min(findings.size(), i + PART));
        answer(GateFormat.REPORT, new GateReport.Checked(part, checked.review()));
      }
    } catch (DeclineException fault) {
      isSound = false;
    }
    if (isSound) {
      String text = Json.compact(lazyDocument(checked)).concat("\n");
      // A character takes at most three bytes.
      if (text.length() <= Json.MAX_BYTES / 3 || text.getBytes(UTF_8).length <= Json.MAX_BYTES) {
        return new Reply(0, text, "");
      }
    }
    return answer(GateFormat.REPORT, report);
  }

  /** Make a report's document, in which each finding is built only while it is written. */
  private static Map<String, Object> lazyDocument(GateReport.Checked report) {
    Map<String, Object> document =
        new LinkedHashMap<>(
            GateFormat.REPORT.write(new GateReport.Checked(List.of(), report.review())));
    document.put(
        "findings",
        new AbstractList<Object>() {
          @Override
          public Object get(int index) {
            GateReport one = GateReport.checked(List.of(report.findings().get(index)));
            return ((List<?>) requireNonNull(GateFormat.REPORT.write(one).get("findings"))).get(0);
          }

          @Override
          public int size() {
            return report.findings().size();
          }
        });
    return document;
  }

  private static <T> T read(Format<T> format, byte[] bytes, String complaint) {
    Reading<T> reading;
    try {
      reading = format.read(Json.parse(bytes));
    } catch (InvalidJsonException e) {
      throw new DeclineException(complaint + ": " + e.reason());
    }
    if (!reading.problems().isEmpty()) {
      throw new DeclineException(complaint + ": " + list(reading.problems()));
    }
    return reading.value().orElseThrow();
  }

  private static String list(List<Problem> problems) {
    String shown =
        problems.stream().limit(PROBLEMS_SHOWN).map(Problem::toString).collect(joining("; "));
    int hidden = problems.size() - PROBLEMS_SHOWN;
    return hidden > 0 ? shown + "; " + Text.andMore(hidden) : shown;
  }
}
