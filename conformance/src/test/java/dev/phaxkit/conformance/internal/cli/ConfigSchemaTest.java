package dev.phaxkit.conformance.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.json.InvalidJsonException;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Hold the config's JSON Schema and phax's reader to one verdict. */
class ConfigSchemaTest {
  private static final String EVERY_KEY =
      """
      {"$schema": "s", "version": 1, "name": "n",
       "architecture": {"command": "a"}, "orient": {"command": "o"}, "scopes": {"command": "s"},
       "planAuditor": {"command": "p"}, "brief": {"command": "b", "push": "findings"},
       "acceptance": {"command": "a"}, "oracles": {},
       "gateProfiles": {"full": [{"command": "t", "surface": "local", "firing": "terminal", "output": "log",
         "input": "gate-request", "partial": {"files": "t <files>", "diff": "d | t"}}]},
       "assignments": [{"kind": "part", "part": "a-b", "model": "m", "effort": {"min": "low", "max": "high"}},
         {"kind": "globs", "globs": ["a/**"], "model": "m", "effort": {"min": "max", "max": "max"}}],
       "protectedPaths": ["ci/*"], "code": {"root": "app"},
       "commands": {"setup": ["s"], "cleanup": ["c"]}, "agent": {"maxFixAttempts": 2, "extractPlan": {}},
       "state": {"root": "~"},
       "security": {"profile": "secure", "agentCommands": ["git"], "filesystem": 1, "network": 1, "mcp": 1},
       "authoring": {"plan": {"model": "m", "effort": "low"}, "spec": {}},
       "fileReconciliation": {}, "publish": {}, "review": {}, "records": {}, "workspaces": []}""";

  private static final List<Object> VALUES =
      List.of(
          Json.NULL,
          true,
          0L,
          1L,
          10L,
          11L,
          1.0,
          1.5,
          "",
          " ",
          "\u00a0",
          "x",
          ".",
          "..",
          "./",
          "a\0",
          List.of(),
          List.of("x"),
          Map.of(),
          "isolated",
          "unsafe",
          "product",
          "structural",
          "every-phase",
          "diagnostics",
          "gate-report",
          "findings-and-rules",
          "part",
          "globs");

  private static final List<String> PIECES =
      List.of(
          "a", "a", " ", " ", " ", "|", "<f>", "<", ">", "&", ";", "'", "$", "(", "{", "}", ",",
          "=", "~", "/", "/", "\\", "#", "!", "*", "**", "?", ".", "..", "-", "A", "://", "\n",
          "\u00a0", "é");

  private static final Schema SCHEMA =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(ConfigSchema.text(), InputFormat.JSON);

  @TempDir Path root;

  /** Return the reader's refusal, which is empty if it accepts the config. */
  private String refusal(String config) throws IOException {
    Files.writeString(root.resolve("phax.json"), config);
    try {
      ConfigFiles.load(new Workspace(root, root, root), null);
      return "";
    } catch (PhaxException e) {
      return e.reason() + String.join("\n", e.details());
    }
  }

  private boolean bothAccept(Object config) throws IOException {
    String text = Json.compact(config);
    String refusal = refusal(text);
    List<?> errors = SCHEMA.validate(text, InputFormat.JSON);
    assertThat(errors.isEmpty())
        .as("%s%nreader: %s%nschema: %s", text, refusal, errors)
        .isEqualTo(refusal.isEmpty());
    return refusal.isEmpty();
  }

  private static Map<?, ?> parse(String json) throws InvalidJsonException {
    return (Map<?, ?>) Json.parse(json.getBytes(UTF_8));
  }

  /** Return every document that differs from this one in a single place. */
  private static List<Object> variants(Object value) {
    List<Object> variants = new ArrayList<>(VALUES);
    if (value instanceof Map<?, ?> object) {
      variants.add(with(object, "unknown", 1L));
      object.forEach(
          (key, child) -> {
            Map<Object, Object> without = new LinkedHashMap<>(object);
            without.remove(key);
            variants.add(without);
            variants(child).forEach(variant -> variants.add(with(object, key, variant)));
          });
    } else if (value instanceof List<?> list) {
      list.forEach(item -> variants(item).forEach(variant -> variants.add(List.of(variant))));
    }
    return variants;
  }

  private static Object with(Map<?, ?> object, Object key, Object value) {
    Map<Object, Object> copy = new LinkedHashMap<>(object);
    copy.put(key, value);
    return copy;
  }

  @Test
  void theyAgreeOnEverySingleChangeToEveryKey() throws Exception {
    Map<?, ?> config = parse(EVERY_KEY);
    assertThat(bothAccept(config)).isTrue();
    assertThat(Set.<Object>copyOf(config.keySet()))
        .isEqualTo(((Map<?, ?>) parse(ConfigSchema.text()).get("properties")).keySet());

    for (Map.Entry<?, ?> entry : config.entrySet()) {
      for (Object variant : variants(entry.getValue())) {
        bothAccept(Map.of(entry.getKey(), variant));
      }
    }
  }

  @Test
  void theyAgreeOnEveryRangeOfEfforts() throws Exception {
    String bound =
        "{\"assignments\":[{\"kind\":\"part\",\"part\":\"p\",\"model\":\"m\",\"effort\":{\"min\":\"%s\",\"max\":\"%s\"}}]}";
    for (Effort min : Effort.values()) {
      for (Effort max : Effort.values()) {
        assertThat(bothAccept(parse(bound.formatted(min, max)))).isEqualTo(min.compareTo(max) <= 0);
      }
    }
  }

  @Test
  void theyAgreeOnSeededTextWhereverTextHasASyntax() throws Exception {
    Random random = new Random(43);
    for (String place :
        List.of(
            "{'gateProfiles':{'f':[{'command':'t','partial':{'diff':'TEXT'}}]}}",
            "{'gateProfiles':{'f':[{'command':'t','partial':{'files':'t TEXT <f>'}}]}}",
            "{'gateProfiles':{'f':[{'command':'t','partial':{'files':'TEXT <f>'}}]}}",
            "{'protectedPaths':['TEXT']}",
            "{'code':{'root':'TEXT'}}",
            "{'assignments':[{'kind':'part','part':'TEXT','model':'m','effort':{'min':'low','max':'low'}}]}")) {
      Set<Boolean> verdicts = new TreeSet<>();
      for (int i = 0; i < 200; i++) {
        StringBuilder text = new StringBuilder();
        random
            .ints(1 + random.nextInt(5), 0, PIECES.size())
            .forEach(n -> text.append(PIECES.get(n)));
        String quoted = Json.compact(text.toString());
        verdicts.add(
            bothAccept(
                parse(
                    place
                        .replace('\'', '"')
                        .replace("TEXT", quoted.substring(1, quoted.length() - 1)))));
      }
      assertThat(verdicts).as(place).containsExactly(false, true);
    }
  }

  @Test
  void everyKeyThatTheReaderKnowsIsInTheSchemaWithADescription() throws Exception {
    Set<String> known = new TreeSet<>();
    for (Object variant : variants(parse(EVERY_KEY))) {
      String config = Json.compact(variant);
      if (config.contains("\"unknown\"")) {
        // A key that is close to none of the known ones makes the reader list them all.
        Pattern.compile("known keys: ([^)]+)")
            .matcher(refusal(config.replace("unknown", "z".repeat(60))))
            .results()
            .forEach(found -> known.addAll(List.of(found.group(1).split(", ", -1))));
      }
    }
    String schema = Json.compact(parse(ConfigSchema.text()));

    assertThat(known)
        .contains("gateProfiles", "partial", "diff", "push", "min")
        .allSatisfy(key -> assertThat(schema).contains("\"" + key + "\":{\"description\":"));
  }
}
