package dev.phaxkit.conformance.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.phax.facade.Phax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Find the fixture files: the packaged ones, or those of a folder. */
final class FixtureFiles {
  private static final String ROOT = "/dev/phaxkit/fixtures/";

  private static List<RuleFixtures> packaged = List.of();

  private FixtureFiles() {}

  static String resource(String name) {
    return Resources.text(ROOT + name);
  }

  static synchronized List<RuleFixtures> packaged() {
    if (packaged.isEmpty()) {
      Map<String, String> texts = new LinkedHashMap<>();
      resource("cases/index.txt").lines().forEach(n -> texts.put(n, resource("cases/" + n)));
      packaged = read(texts);
    }
    return packaged;
  }

  static List<RuleFixtures> in(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new CannotTestException(folder + " is not a folder of fixtures");
    }
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.walk(folder.toRealPath())) {
      files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.ya?ml"))
          .forEach(file -> texts.put(file.toString(), new String(Phax.readUserFile(file), UTF_8)));
    } catch (IOException e) {
      throw new CannotTestException("cannot read the fixtures: " + Phax.describe(e));
    }
    if (texts.isEmpty()) {
      throw new CannotTestException(folder + " holds no .yaml fixture");
    }
    return read(texts);
  }

  private static List<RuleFixtures> read(Map<String, String> texts) {
    Templates shared = FixtureReader.templates("templates.yaml", resource("templates.yaml"));
    List<RuleFixtures> rules = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    texts.forEach(
        (name, text) -> {
          for (RuleFixtures entry : FixtureReader.rules(name, text, shared)) {
            if (!ids.add(entry.rule().id())) {
              throw new CannotTestException(
                  name + ": the rule " + entry.rule().id() + " is in another file too");
            }
            rules.add(entry);
          }
        });
    return List.copyOf(rules);
  }
}
