package dev.phaxkit.phax.agent;

import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Node;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * What some turns used.
 *
 * @param inputTokens with those that were read from or written to a cache
 * @param dollars the price that the agent reported, or 0 if it reports none
 */
public record Usage(long inputTokens, long outputTokens, double dollars) {
  public static final Usage NONE = new Usage(0, 0, 0);

  public Usage plus(Usage other) {
    return new Usage(
        inputTokens + other.inputTokens,
        outputTokens + other.outputTokens,
        dollars + other.dollars);
  }

  /** Return what a running total has gained. One that went down was started again from nothing. */
  public Usage since(Usage earlier) {
    return inputTokens < earlier.inputTokens || dollars < earlier.dollars
        ? this
        : new Usage(
            inputTokens - earlier.inputTokens,
            Math.max(0, outputTokens - earlier.outputTokens),
            dollars - earlier.dollars);
  }

  /** Write its price or, for an agent that reports none, its tokens. Without either it is empty. */
  public String cost() {
    return dollars > 0
        ? money(dollars)
        : inputTokens > 0 ? shortCount(inputTokens + outputTokens) + " tokens" : "";
  }

  public String tokens() {
    return inputTokens == 0
        ? ""
        : shortCount(inputTokens) + " in, " + shortCount(outputTokens) + " out";
  }

  public static String money(double dollars) {
    return "$" + BigDecimal.valueOf(Math.max(dollars, 0.01)).setScale(2, RoundingMode.HALF_UP);
  }

  public Object json() {
    return Json.object(
        "inputTokens", inputTokens, "outputTokens", outputTokens, "dollars", Json.number(dollars));
  }

  public static Usage read(Fields fields) {
    return new Usage(
        (long) amount(fields.get("inputTokens")),
        (long) amount(fields.get("outputTokens")),
        amount(fields.get("dollars")));
  }

  private static double amount(Node node) {
    if (node.raw() instanceof Number number && number.doubleValue() >= 0) {
      return number.doubleValue();
    }
    node.refuse("must be a number, 0 or more");
    return 0;
  }

  private static String shortCount(long count) {
    return count < 10_000
        ? String.valueOf(count)
        : count < 10_000_000 ? count / 1000 + "k" : count / 1_000_000 + "M";
  }
}
