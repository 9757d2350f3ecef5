package dev.phaxkit.layers.typescript;

import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** TypeScript and JavaScript, with the scripts of Vue, Svelte and Astro files. */
public final class TypeScriptLanguage implements SourceLanguage {
  private static final Map<String, String> EXTENSIONS =
      Map.ofEntries(
          Map.entry("ts", "TypeScript"),
          Map.entry("tsx", "TypeScript"),
          Map.entry("mts", "TypeScript"),
          Map.entry("cts", "TypeScript"),
          Map.entry("js", "JavaScript"),
          Map.entry("jsx", "JavaScript"),
          Map.entry("mjs", "JavaScript"),
          Map.entry("cjs", "JavaScript"),
          Map.entry("vue", "Vue"),
          Map.entry("svelte", "Svelte"),
          Map.entry("astro", "Astro"));

  private final Scans<Imports> scans = new Scans<>(ScriptScanner::scan);

  @Override
  public String id() {
    return "typescript";
  }

  @Override
  public Map<String, String> extensions() {
    return EXTENSIONS;
  }

  // A tsconfig.json may extend a JSON file of any name.
  @Override
  public boolean isManifest(String file) {
    return file.endsWith(".json") || Tree.name(file).equals(Workspaces.PNPM_FILE);
  }

  @Override
  public Optional<LanguageSurvey> survey(Tree tree) {
    List<String> files = tree.withExtensions(EXTENSIONS.keySet());
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(new TypeScriptSurvey(tree, this, scans, files));
  }

  @Override
  public String shortName(String file) {
    String name = Tree.name(file);
    boolean isCommon = name.startsWith("index.") || name.equals(NpmPackage.FILE);
    return isCommon ? Tree.prefix(Tree.name(Tree.parent(file))) + name : name;
  }
}
