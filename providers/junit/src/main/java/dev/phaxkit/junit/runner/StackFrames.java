package dev.phaxkit.junit.runner;

import dev.phaxkit.schemas.gate.Span;
import dev.phaxkit.sdk.WorkTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the frames of a stack trace that are in the repository's own code. */
public final class StackFrames {
  private static final int MAX_LINE = 1000;

  private static final Pattern JVM =
      Pattern.compile(
          "\\s*+at (?:\\S*/)?((?:[\\w$]++\\.)*)[\\w$]++\\.[^.(]++\\(([^():]++):(\\d{1,9})\\)");

  /** A frame as pytest or Python itself prints it. Both put the deepest last. */
  private static final Pattern PYTHON =
      Pattern.compile("(?:\\s*+File \"|(?!E ))([^\\s\"][^\":]*\\.py)(?::|\", line )(\\d{1,9})\\b");

  private static final Pattern INSTALLED = Pattern.compile("node_modules/|site-packages/|^vendor/");

  private final WorkTree tree;
  private final Pattern anyOther;
  private final Map<String, Optional<String>> ownFiles = new HashMap<>();

  public StackFrames(WorkTree tree) {
    this.tree = tree;
    String root = Pattern.quote(tree.root() + "/");
    this.anyOther =
        Pattern.compile(
            "(?<![^\\s(])((?:file://)?" + root + "[^:]++|(?:file:)?[^\\s():]++):(\\d{1,9})\\b");
  }

  /** Return a trace's frames in this tree, with the deepest first. */
  public List<Span> ownFramesOf(String trace) {
    List<Span> frames = new ArrayList<>();
    List<Span> python = new ArrayList<>();
    int next = 0;
    for (String line : trace.lines().filter(each -> each.length() < MAX_LINE).toList()) {
      Matcher jvm = JVM.matcher(line);
      Matcher inPython = PYTHON.matcher(line);
      Matcher other = anyOther.matcher(line);
      if (line.stripLeading().startsWith("Caused by: ")) {
        // A cause is deeper than all that it caused.
        next = 0;
      } else if (jvm.lookingAt()) {
        Optional<String> file = ownFile(jvm.group(1).replace('.', '/') + jvm.group(2));
        // A Kotlin file need not be in its package's folder.
        file = file.isEmpty() && jvm.group(2).endsWith(".kt") ? ownFile(jvm.group(2)) : file;
        next += add(frames, next, file, jvm.group(3));
      } else if (inPython.lookingAt()) {
        add(python, 0, ownFile(inPython.group(1)), inPython.group(2));
      } else if (other.find()) {
        next += add(frames, next, ownFile(other.group(1)), other.group(2));
      }
    }
    return python.isEmpty() ? frames : python;
  }

  /** Find a file of the repository by a path, or by the end of one. */
  public Optional<String> ownFile(String name) {
    return ownFiles.computeIfAbsent(
        name, key -> tree.find(key).filter(path -> !INSTALLED.matcher(path).find()));
  }

  private static int add(List<Span> frames, int index, Optional<String> file, String line) {
    if (file.isEmpty() || Integer.parseInt(line) == 0) {
      return 0;
    }
    frames.add(index, Span.of(file.get(), Integer.parseInt(line)));
    return 1;
  }
}
