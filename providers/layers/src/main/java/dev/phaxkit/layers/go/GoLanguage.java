package dev.phaxkit.layers.go;

import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Go. */
public final class GoLanguage implements SourceLanguage {
  private static final Map<String, String> EXTENSIONS = Map.of("go", "Go");

  private final Scans<Imports> scans = new Scans<>(GoScanner::scan);

  @Override
  public String id() {
    return "go";
  }

  @Override
  public Map<String, String> extensions() {
    return EXTENSIONS;
  }

  @Override
  public boolean isManifest(String file) {
    return Tree.name(file).equals("go.mod") || Tree.name(file).equals("go.work");
  }

  @Override
  public Optional<LanguageSurvey> survey(Tree tree) {
    List<String> files = tree.withExtensions(EXTENSIONS.keySet());
    return files.isEmpty() ? Optional.empty() : Optional.of(new GoSurvey(tree, this, scans, files));
  }

  @Override
  public String shortName(String importPath) {
    String name = Tree.name(importPath);
    boolean isVersion =
        name.length() > 1 && name.charAt(0) == 'v' && Character.isDigit(name.charAt(1));
    return isVersion ? Tree.prefix(Tree.name(Tree.parent(importPath))) + name : name;
  }
}
