package dev.phaxkit.conformance.internal.canary;

import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/**
 * One fault, ready to be planted. It has a harmless twin, which is the same edit with one value
 * changed. A step that rejects the twin too objects to the edit's style, or to any edit, and so has
 * not caught the fault.
 *
 * @param files those to edit, relative to the project's folder
 * @param edit given a file's text and a value, returns the text with the canary's code around that
 *     value
 * @param evidence a regular expression for what a tool prints only when it meets the fault
 */
record Canary(
    List<String> files,
    BiFunction<SourceText, String, String> edit,
    String faulty,
    String harmless,
    String evidence) {
  boolean isShownIn(String log) {
    return Pattern.compile(evidence).matcher(log.replaceAll("\\e\\[[0-9;]*m", "")).find();
  }
}
