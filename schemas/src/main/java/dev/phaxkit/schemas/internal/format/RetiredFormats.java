package dev.phaxkit.schemas.internal.format;

import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import dev.phaxkit.schemas.internal.json.UnknownKeys;
import java.util.List;
import java.util.function.Consumer;

/**
 * The two formats that only release 0.20 read. The kit only checks them and never uses their
 * values, so they have no records.
 */
public final class RetiredFormats {
  public static final Format<List<Object>> GATE_DIAGNOSTICS =
      listOf("gate-diagnostics", "diagnostics", RetiredFormats::checkDiagnostic);

  public static final Format<List<Object>> BRIEF_ANSWER =
      listOf("brief-answer", "guarantees", RetiredFormats::checkGuarantee);

  public static final Exchange<GateRequest, List<Object>> DIAGNOSTICS_EXCHANGE =
      new Exchange<>(GateFormat.REQUEST, GATE_DIAGNOSTICS);

  public static final Exchange<BriefRequest, List<Object>> BRIEF_EXCHANGE =
      new Exchange<>(BriefFormat.REQUEST, BRIEF_ANSWER);

  private RetiredFormats() {}

  private static Format<List<Object>> listOf(String name, String key, Consumer<Fields> check) {
    return Format.stamped(
        name,
        new Release(0, 20, 0),
        UnknownKeys.IGNORED,
        document -> checkEach(document.get(key), check),
        items -> Json.object(key, items));
  }

  private static List<Object> checkEach(Node list, Consumer<Fields> check) {
    return list.list(
        item ->
            item.object(
                fields -> {
                  check.accept(fields);
                  return item.raw();
                }));
  }

  private static void checkDiagnostic(Fields finding) {
    finding.text("rule");
    finding.get("class").oneOf(DiagnosticsFormat.CLASSES);
    DiagnosticsFormat.readLocation(finding.get("location"));
    finding.text("message");
    finding.text("repair");
  }

  private static void checkGuarantee(Fields guarantee) {
    guarantee.text("id");
    guarantee.text("statement");
    checkEach(guarantee.get("places"), RetiredFormats::checkPlace);
  }

  private static void checkPlace(Fields place) {
    DiagnosticsFormat.readLocation(place.get("location"));
    String state =
        place.get("state").oneOf(List.of("met", "accepted", "missing", "forbidden")).orElse("met");
    if (!state.equals("met")) {
      place.text("what");
    }
    if (state.equals("missing") || state.equals("forbidden")) {
      BriefFormat.readDue(place);
      place.text("repair");
    }
  }
}
