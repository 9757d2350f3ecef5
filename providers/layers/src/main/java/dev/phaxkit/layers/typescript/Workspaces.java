package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.language.MemberPatterns;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Read which packages the workspaces of npm, Yarn, Bun, pnpm and Lerna list. */
final class Workspaces {
  static final String PNPM_FILE = "pnpm-workspace.yaml";

  private Workspaces() {}

  static MemberPatterns members(
      Tree tree, List<NpmPackage> packages, JsonManifests json, FolderSurvey survey) {
    MemberPatterns members = new MemberPatterns();
    for (NpmPackage each : packages) {
      members.add(each.folder(), each.workspaces());
    }
    for (String file : tree.named("lerna.json")) {
      members.add(
          Tree.parent(file), json.read(file, lerna -> JsonManifests.texts(lerna.get("packages"))));
    }
    for (String file : tree.named(PNPM_FILE)) {
      members.add(Tree.parent(file), Pnpm.patterns(file, tree.text(file), survey));
    }
    return members;
  }

  /** A class of its own, so that only a pnpm workspace loads the YAML library. */
  private static final class Pnpm {
    static List<String> patterns(String file, String text, FolderSurvey survey) {
      try {
        Object yaml = new Load(LoadSettings.builder().build()).loadFromString(text);
        return yaml instanceof Map<?, ?> settings
                && settings.get("packages") instanceof List<?> patterns
            ? patterns.stream().filter(String.class::isInstance).map(String.class::cast).toList()
            : List.of();
      } catch (YamlEngineException | StackOverflowError e) {
        survey.addBrokenManifest(file, "it is not valid YAML");
        return List.of();
      }
    }
  }
}
