package dev.phaxkit.layers.python;

import dev.phaxkit.layers.language.FolderSurvey;
import dev.phaxkit.layers.tree.Tree;
import io.github.wasabithumb.jtoml.JToml;
import io.github.wasabithumb.jtoml.except.TomlException;
import io.github.wasabithumb.jtoml.value.TomlValue;
import io.github.wasabithumb.jtoml.value.table.TomlTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the manifests in one folder say of a Python project. */
final class PythonManifest {
  static final List<String> MANIFESTS = List.of("pyproject.toml", "setup.cfg", "setup.py");

  /** The settings of build and test tools that name folders to import from. */
  private static final List<String> ROOT_KEYS =
      List.of(
          "tool.setuptools.packages.find.where",
          "tool.setuptools.package-dir.\"\"",
          "tool.hatch.build.sources",
          "tool.hatch.build.targets.wheel.sources",
          "tool.pdm.build.package-dir",
          "tool.uv.build-backend.module-root",
          "tool.maturin.python-source",
          "tool.pytest.ini_options.pythonpath");

  /** The settings that name packages' own folders. */
  private static final List<String> PACKAGE_KEYS =
      List.of("tool.hatch.build.packages", "tool.hatch.build.targets.wheel.packages");

  private static final List<String> DEPENDENCY_KEYS =
      List.of("project.dependencies", "project.optional-dependencies", "dependency-groups");
  private static final List<String> DEPENDENCY_TABLES =
      List.of("tool.uv.sources", "tool.poetry.dependencies");

  final String folder;
  Optional<String> name = Optional.empty();
  Optional<String> description = Optional.empty();

  /** The folders that its imports start from. */
  final Set<String> roots = new LinkedHashSet<>();

  /** The {@linkplain #normalized normalized} names of the projects that it depends on. */
  final Set<String> dependencies = new HashSet<>();

  /** The patterns of its uv workspace's members. */
  final List<String> members = new ArrayList<>();

  PythonManifest(Tree tree, String folder, FolderSurvey survey) {
    this.folder = folder;
    String prefix = Tree.prefix(folder);
    if (tree.has(prefix + "setup.cfg")) {
      readSetupCfg(tree.text(prefix + "setup.cfg"));
    }
    if (tree.has(prefix + "pyproject.toml")) {
      try {
        readPyproject(JToml.jToml().readFromString(tree.text(prefix + "pyproject.toml")));
      } catch (TomlException | StackOverflowError e) {
        survey.addBrokenManifest(prefix + "pyproject.toml", "it is not valid TOML");
      }
    }
    addRoot("src");
    addRoot(".");
  }

  /** Spell a project's name as its package's would be, so that two spellings compare equal. */
  static String normalized(String requirement) {
    int end = 0;
    while (end < requirement.length()
        && (Character.isLetterOrDigit(requirement.charAt(end))
            || "-_.".indexOf(requirement.charAt(end)) >= 0)) {
      end++;
    }
    return requirement
        .substring(0, end)
        .toLowerCase(Locale.ROOT)
        .replace('-', '_')
        .replace('.', '_');
  }

  private void readPyproject(TomlTable toml) {
    for (String table : List.of("tool.poetry", "project")) {
      texts(toml.get(table + ".name")).forEach(text -> name = Optional.of(text));
      texts(toml.get(table + ".description")).forEach(text -> description = Optional.of(text));
    }
    ROOT_KEYS.forEach(key -> texts(toml.get(key)).forEach(this::addRoot));
    PACKAGE_KEYS.forEach(key -> texts(toml.get(key)).forEach(path -> addRoot(path + "/..")));
    TomlValue poetryPackages = toml.get("tool.poetry.packages");
    if (poetryPackages != null && poetryPackages.isArray()) {
      for (TomlValue each : poetryPackages.asArray()) {
        texts(each.isTable() ? each.asTable().get("from") : null).forEach(this::addRoot);
      }
    }
    DEPENDENCY_KEYS.forEach(
        key -> texts(toml.get(key)).forEach(text -> dependencies.add(normalized(text))));
    for (String key : DEPENDENCY_TABLES) {
      TomlValue table = toml.get(key);
      if (table != null && table.isTable()) {
        table.asTable().keys(false).forEach(each -> dependencies.add(normalized(each.get(0))));
      }
    }
    members.addAll(texts(toml.get("tool.uv.workspace.members")));
    texts(toml.get("tool.uv.workspace.exclude")).forEach(pattern -> members.add("!" + pattern));
  }

  /** Return the strings in a value that are not blank: itself, or those at any depth inside it. */
  private static List<String> texts(@Nullable TomlValue value) {
    List<String> texts = new ArrayList<>();
    if (value != null && value.isArray()) {
      value.asArray().forEach(item -> texts.addAll(texts(item)));
    } else if (value != null && value.isTable()) {
      value.asTable().toMap().values().forEach(item -> texts.addAll(texts(item)));
    } else if (value != null && !value.asPrimitive().asString().isBlank()) {
      texts.add(value.asPrimitive().asString());
    }
    return texts;
  }

  /** Read an INI file, in which an indented line goes on with the value before it. */
  private void readSetupCfg(String text) {
    String section = "";
    String key = "";
    for (String line : text.split("\n", -1)) {
      String value = line.strip();
      if (value.isEmpty() || value.startsWith("#") || value.startsWith(";")) {
        continue;
      }
      if (line.startsWith("[")) {
        section = value;
        continue;
      }
      if (!Character.isWhitespace(line.charAt(0))) {
        String[] setting = value.split("[=:]", 2);
        key = setting[0].strip();
        value = setting[setting.length - 1].strip();
      }
      noteSetting(section + key, value);
    }
  }

  private void noteSetting(String key, String value) {
    Optional<String> plain =
        Optional.of(value).filter(text -> !text.isEmpty() && !text.startsWith("file:"));
    switch (key) {
      case "[metadata]name" -> name = plain;
      case "[metadata]description" -> description = description.or(() -> plain);
      case "[options]install_requires" -> dependencies.add(normalized(value));
      case "[options.packages.find]where" -> plain.ifPresent(this::addRoot);
      case "[options]package_dir" -> {
        if (value.startsWith("=")) {
          addRoot(value.substring(1).strip());
        }
      }
      default -> {}
    }
  }

  private void addRoot(String path) {
    Tree.resolve(folder, path).ifPresent(roots::add);
  }
}
