package dev.phaxkit.conformance.internal.provider.scenarios;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Documents;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.conformance.internal.Yaml;
import dev.phaxkit.schemas.internal.json.Fields;
import dev.phaxkit.schemas.internal.json.Json;
import java.util.List;

/**
 * One realistic bug for the providers that wrap ESLint, and the report that it must get.
 *
 * @param file the file of their repository in which {@code old} is replaced by {@code replacement}
 * @param cases a glob over case ids, one of which must report the bug
 * @param says a part of what that case must say
 */
record PlantedBug(
    String bug, Hook hook, String file, String old, String replacement, String cases, String says) {
  /** The resource folder that holds the bugs, the providers and a stand-in for ESLint. */
  static final String FOLDER = "/dev/phaxkit/conformance/scenarios/";

  static List<PlantedBug> all() {
    String name = FOLDER + "broken-providers.yaml";
    return Documents.read(
        Json.compact(Yaml.parse(name, Resources.text(name))).getBytes(UTF_8),
        name,
        file -> {
          file.get("version").integer(1, 1);
          return file.get("bugs").list(node -> node.object(PlantedBug::read));
        });
  }

  /** Return its case as the list of rules names it. */
  String listedCase() {
    return cases.replaceFirst("^scenario/[^/]+/", "scenario/NAME/");
  }

  private static PlantedBug read(Fields entry) {
    return new PlantedBug(
        entry.text("bug"),
        entry.get("hook").constant(Hook.values()),
        entry.text("file"),
        entry.text("replace"),
        entry.get("with").string(),
        entry.text("case"),
        entry.text("says"));
  }
}
