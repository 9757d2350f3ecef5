package dev.phaxkit.layers.init;

import static java.util.stream.Collectors.joining;

import dev.phaxkit.layers.rules.Draft;
import dev.phaxkit.layers.tree.Words;
import dev.phaxkit.sdk.DeclineException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Add phax-layers to a phax.json. Text is only inserted, so all that the file holds stays as it is.
 */
public final class ConfigEntries {
  private static final String FILE = "phax.json";
  private static final List<Map.Entry<String, String>> HOOKS =
      List.of(
          Map.entry("architecture", "architecture"),
          Map.entry("orient", "orient"),
          Map.entry("scopes", "scopes"),
          Map.entry("planAuditor", "plan-auditor"),
          Map.entry("brief", "brief"));
  private static final String STEP =
      "{ \"command\": \"phax-layers gate-report\", \"surface\": \"structural\", \"firing\":"
          + " \"every-phase\", \"output\": \"gate-report\", \"input\": \"gate-request\" }";
  private static final String PROFILE = "\"layers\": [\n      " + STEP + "\n    ]";
  private static final Pattern GATE_COMMAND =
      Pattern.compile("phax-layers\\s+(?:gate-report|diagnostics)\\b");

  /** A whole config with nothing but these entries. */
  public static final String DOCUMENT = new ConfigEntries(Path.of(FILE), "{\n}\n").merged();

  private final Path file;
  private final String text;
  private final Map<String, String> values = new HashMap<>();
  private final NavigableMap<Integer, String> insertions = new TreeMap<>();
  private final List<String> added = new ArrayList<>();
  private final List<String> kept = new ArrayList<>();

  private ConfigEntries(Path file, String text) {
    this.file = file;
    this.text = text;
    // A space in place of a byte order mark keeps every position as it is.
    char[] characters = text.replaceFirst("^\uFEFF", " ").toCharArray();
    try (JsonParser json = new JsonFactory().createParser(ObjectReadContext.empty(), characters)) {
      read(json);
    } catch (JacksonException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw fault("is not valid JSON at line " + line + ": " + Words.line(e.getOriginalMessage()));
    }
  }

  /** Work out what the nearest phax.json lacks, or else a new one at the root. */
  static ConfigEntries plan(Path directory, Path root) throws IOException {
    for (Path folder = directory.toRealPath();
        folder != null && folder.startsWith(root);
        folder = folder.getParent()) {
      Path file = folder.resolve(FILE);
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        return new ConfigEntries(file, textOf(file));
      }
    }
    String name = Draft.quote(String.valueOf(root.getFileName()));
    return new ConfigEntries(
        root.resolve(FILE), "{\n  \"version\": 1,\n  \"name\": " + name + "\n}\n");
  }

  private static String textOf(Path file) throws IOException {
    try {
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw fault("is not saved as UTF-8");
    }
  }

  /** Write the file, and say what changed. */
  List<String> save() throws IOException {
    List<String> lines = new ArrayList<>();
    if (added.isEmpty()) {
      lines.add(FILE + " needs no new entry.");
    } else {
      Files.writeString(file, merged());
      lines.add("Added to " + FILE + ": " + String.join(", ", added) + ".");
    }
    if (!kept.isEmpty()) {
      lines.add("Kept the other providers that it has for: " + String.join(", ", kept) + ".");
    }
    return lines;
  }

  private void read(JsonParser json) {
    require(json.nextToken() == JsonToken.START_OBJECT, "must hold an object");
    for (String key = json.nextName(); key != null; key = json.nextName()) {
      json.nextToken();
      int start = position(json);
      if (key.equals("gateProfiles")) {
        readProfiles(json);
      } else {
        json.skipChildren();
      }
      values.put(key, text.substring(start, position(json)));
    }
    List<String> entries = new ArrayList<>();
    for (Map.Entry<String, String> hook : HOOKS) {
      String value = values.get(hook.getKey());
      if (value == null) {
        entries.add(
            "\"%s\": { \"command\": \"phax-layers %s\" }"
                .formatted(hook.getKey(), hook.getValue()));
        added.add(hook.getKey());
      } else if (!value.contains("phax-layers")) {
        kept.add(hook.getKey());
      }
    }
    if (!values.containsKey("gateProfiles")) {
      entries.add("\"gateProfiles\": {\n    " + PROFILE + "\n  }");
      added.add("the gate profile layers");
    }
    append(position(json), "  ", entries);
    require(json.nextToken() == null, "has text after its object");
  }

  // The step goes into the first profile, which is the one that phax runs by default.
  private void readProfiles(JsonParser json) {
    require(
        json.currentToken() == JsonToken.START_OBJECT, "has gateProfiles that is not an object");
    String first = json.nextName();
    if (first == null) {
      append(position(json), "    ", List.of(PROFILE));
      added.add("the gate profile layers");
      return;
    }
    require(json.nextToken() == JsonToken.START_ARRAY, "has a gate profile that is not a list");
    int start = position(json);
    json.skipChildren();
    if (!GATE_COMMAND.matcher(text.substring(start, position(json))).find()) {
      append(position(json), "      ", List.of(STEP));
      added.add("a step in the gate profile " + first);
    }
    while (json.nextName() != null) {
      json.nextToken();
      json.skipChildren();
    }
  }

  /** Add items to the object or list whose closing bracket is at a position. */
  private void append(int closingBracket, String indent, List<String> items) {
    int end = text.substring(0, closingBracket).stripTrailing().length();
    String comma = "{[".indexOf(text.charAt(end - 1)) >= 0 ? "" : ",";
    if (!items.isEmpty()) {
      insertions.put(
          end, items.stream().map(item -> "\n" + indent + item).collect(joining(",", comma, "")));
    }
  }

  private String merged() {
    StringBuilder merged = new StringBuilder(text);
    String newline = text.contains("\r\n") ? "\r\n" : "\n";
    insertions
        .descendingMap()
        .forEach((at, more) -> merged.insert(at, more.replace("\n", newline)));
    return merged.toString();
  }

  private static int position(JsonParser json) {
    return (int) json.currentTokenLocation().getCharOffset();
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw fault(problem);
    }
  }

  private static DeclineException fault(String problem) {
    return new DeclineException(FILE + " " + problem + ". Nothing was written");
  }
}
