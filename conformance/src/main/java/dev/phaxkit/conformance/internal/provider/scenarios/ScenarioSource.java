package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Yaml;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A scenario's file as text, which gives each fault the line that it is on. */
final class ScenarioSource {
  /** The deepest key of the format is at this depth, as in {@code before.edit[0].file}. */
  private static final int DEPTH = 4;

  /** Aliases can make a small file stand for a huge tree. */
  private static final int MOST_KEYS = 100_000;

  private final String name;
  private final String text;
  private final Map<String, Integer> lines = new HashMap<>();

  ScenarioSource(String name, String text) {
    this.name = name;
    this.text = text.replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
  }

  String name() {
    return name;
  }

  /** Parse the text into plain values, and remember the line of each key. */
  Object parse() {
    LoadSettings settings = LoadSettings.builder().setBufferSize(text.length() + 1).build();
    try {
      new Compose(settings).composeString(text).ifPresent(root -> remember(root, "", 0));
    } catch (MarkedYamlEngineException e) {
      throw at(lineOf(e.getProblemMark()), "not valid YAML: " + e.getProblem());
    } catch (YamlEngineException e) {
      throw at(1, "not valid YAML: " + e.getMessage());
    } catch (StackOverflowError e) {
      throw at(1, "nested too deeply");
    }
    return Yaml.parse(name, text);
  }

  /** Make the error for a fault at a key such as {@code expect[0].line}. */
  CannotTestException fault(String key, String problem) {
    return new CannotTestException(describe(new Problem(key, problem)));
  }

  /** Word a problem, with the line of its key or else of the nearest key that holds it. */
  String describe(Problem problem) {
    String key = problem.path();
    while (!key.isEmpty() && !lines.containsKey(key)) {
      key = key.substring(0, Math.max(0, Math.max(key.lastIndexOf('.'), key.lastIndexOf('['))));
    }
    return name + ":" + lines.getOrDefault(key, 1) + ": " + problem;
  }

  private void remember(Node node, String path, int depth) {
    if (depth == DEPTH || lines.size() > MOST_KEYS) {
      return;
    }
    if (node instanceof MappingNode mapping) {
      Set<String> seen = new HashSet<>();
      for (NodeTuple entry : mapping.getValue()) {
        int line = lineOf(entry.getKeyNode().getStartMark());
        if (!(entry.getKeyNode() instanceof ScalarNode key)) {
          throw at(line, "a key must be plain text");
        }
        if (!seen.add(key.getValue())) {
          throw at(line, Text.quote(key.getValue()) + " is given twice");
        }
        String child = path.isEmpty() ? key.getValue() : path + "." + key.getValue();
        lines.put(child, line);
        remember(entry.getValueNode(), child, depth + 1);
      }
    } else if (node instanceof SequenceNode sequence) {
      for (int i = 0; i < sequence.getValue().size(); i++) {
        lines.put(path + "[" + i + "]", lineOf(sequence.getValue().get(i).getStartMark()));
        remember(sequence.getValue().get(i), path + "[" + i + "]", depth + 1);
      }
    }
  }

  private CannotTestException at(int line, String problem) {
    return new CannotTestException(name + ":" + line + ": " + problem);
  }

  private static int lineOf(Optional<Mark> mark) {
    return mark.map(found -> found.getLine() + 1).orElse(1);
  }
}
