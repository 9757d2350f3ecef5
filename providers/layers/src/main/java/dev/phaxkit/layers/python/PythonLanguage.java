package dev.phaxkit.layers.python;

import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.Scans;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Python, with its stubs. */
public final class PythonLanguage implements SourceLanguage {
  private static final Map<String, String> EXTENSIONS = Map.of("py", "Python", "pyi", "Python");

  private final Scans<Imports> scans = new Scans<>(PythonScanner::scan);

  @Override
  public String id() {
    return "python";
  }

  @Override
  public Map<String, String> extensions() {
    return EXTENSIONS;
  }

  @Override
  public boolean isManifest(String file) {
    return PythonManifest.MANIFESTS.contains(Tree.name(file));
  }

  @Override
  public Optional<LanguageSurvey> survey(Tree tree) {
    List<String> files = tree.withExtensions(EXTENSIONS.keySet());
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(new PythonSurvey(tree, this, scans, files));
  }

  @Override
  public String shortName(String module) {
    return module.substring(module.lastIndexOf('.') + 1);
  }
}
