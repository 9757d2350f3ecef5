package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.Text;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.sdk.ConfigText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Write a provider and declare it. If anything is refused, nothing has been written. */
public final class ProviderInit {
  private ProviderInit() {}

  /**
   * What init did.
   *
   * @param folder the provider's folder
   * @param written the new files, with the folder of the kit's libraries in place of its contents
   * @param setup the command that was added to {@code commands.setup}, or empty
   * @param inForce false if another config file overrides the new entry
   */
  public record Done(
      Path root,
      Path folder,
      List<Path> written,
      List<Path> edited,
      Path config,
      String command,
      String setup,
      boolean inForce) {}

  public static Done run(Hook hook, Language language, Path directory, Path target)
      throws IOException {
    Path folder = real(directory.resolve(target));
    Workspace workspace = workspace(directory.toRealPath(), folder);
    Path relative = workspace.root().relativize(folder);
    if (new Command("./" + relative + "/.").words().size() > 1) {
      throw new CannotTestException(
          Text.quote(relative.toString())
              + " holds whitespace, where phax would split the command: choose another folder");
    }
    // Adding to a config that phax refuses would only hide its fault.
    ConfigFiles.load(workspace);
    Path config = ConfigFiles.folder(workspace).resolve(ConfigFiles.PROJECT);
    HookSpec spec = Subjects.protocol(hook).spec();
    Scaffold scaffold =
        switch (language) {
          case JAVA -> JavaStarter.of(hook, spec, folder);
          case SH -> ScriptStarter.of(spec, language, "sh", ".sh", folder);
          case NODE -> ScriptStarter.of(spec, language, "node", ".mjs", folder);
          case PYTHON -> ScriptStarter.of(spec, language, "python3", ".py", folder);
        };
    ConfigEntry entry = new ConfigEntry(spec, scaffold.command(relative));
    String declared =
        entry.addTo(Files.exists(config) ? Files.readString(config) : blank(workspace.root()));
    // A phase's worktree starts with no build output.
    String setup =
        scaffold.created().containsKey("pom.xml") ? JavaStarter.buildCommand(relative) : "";
    declared = setup.isEmpty() ? declared : ConfigText.of(declared).withSetup(setup).text();
    Map<Path, byte[]> files = missing(folder, scaffold.created());
    files.putAll(missingScenario(spec, workspace.root()));

    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      create(file.getKey(), file.getValue());
    }
    for (Map.Entry<String, String> file : scaffold.edited().entrySet()) {
      save(folder.resolve(file.getKey()), file.getValue());
    }
    save(config, declared);
    Path libraries = folder.resolve(JavaStarter.LIBRARIES);
    return new Done(
        workspace.root(),
        folder,
        files.keySet().stream()
            .map(file -> file.startsWith(libraries) ? libraries : file)
            .distinct()
            .toList(),
        scaffold.edited().keySet().stream().map(folder::resolve).toList(),
        config,
        entry.command(),
        setup,
        entry.isInForce(workspace));
  }

  // The config is the one that phax finds from here, unless the folder is in another repository.
  private static Workspace workspace(Path directory, Path folder) {
    Path existing = existingAncestor(folder);
    if (!Files.isDirectory(existing)) {
      throw new CannotTestException(existing + " is not a directory");
    }
    Workspace around;
    try {
      around = Workspace.locate(existing);
    } catch (PhaxException e) {
      String reason = e.reason();
      throw new CannotTestException(
          folder + " is " + reason + ": run `git init` first, or choose another folder");
    }
    if (around.isPhaseWorktree()) {
      throw new CannotTestException("this is a phase worktree: run init in the main checkout");
    }
    return directory.startsWith(around.root()) ? Workspace.at(directory, around.root()) : around;
  }

  /** Return the files that are not there yet, and refuse if one is there with other content. */
  private static Map<Path, byte[]> missing(Path folder, Map<String, byte[]> files)
      throws IOException {
    Map<Path, byte[]> missing = new LinkedHashMap<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Path existing = existingAncestor(path);
      if (!existing.equals(path) && Files.isDirectory(existing)) {
        missing.put(path, file.getValue());
      } else if (!Files.isRegularFile(path)
          || !Arrays.equals(Files.readAllBytes(path), file.getValue())) {
        throw new CannotTestException(
            existing + " already exists, and init overwrites nothing: choose another folder");
      }
    }
    return missing;
  }

  /** A scenario of the same name is from an earlier init, and stays as its owner left it. */
  private static Map<Path, byte[]> missingScenario(HookSpec hook, Path root) {
    Optional<String> scenario = HookResources.find(hook, "scenario.yaml");
    Path file = root.resolve("phax-scenarios").resolve(hook.id() + "-starter.yaml");
    Path existing = existingAncestor(file);
    if (scenario.isEmpty() || existing.equals(file)) {
      return Map.of();
    }
    if (!Files.isDirectory(existing)) {
      throw new CannotTestException(existing + " is not a directory, and scenarios go there");
    }
    return Map.of(file, scenario.get().getBytes(UTF_8));
  }

  private static void create(Path file, byte[] content) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.write(file, content, StandardOpenOption.CREATE_NEW);
    boolean isScript = content[0] == '#' && content[1] == '!';
    if (isScript && !file.toFile().setExecutable(true, false)) {
      throw new CannotTestException("cannot make " + file + " executable");
    }
  }

  /** Replace a file's text. It keeps its permissions, and a symbolic link stays a link. */
  private static void save(Path path, String text) throws IOException {
    if (!Files.exists(path)) {
      OutputFiles.replace(path, text);
      return;
    }
    Path file = path.toRealPath();
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
    OutputFiles.replace(file, text);
    Files.setPosixFilePermissions(file, permissions);
  }

  // Upstream phax needs a version and a name. The name must be a slug that starts with a letter.
  private static String blank(Path root) {
    String name =
        Text.slug(String.valueOf(root.getFileName()), 255, "").replaceFirst("^[^a-z]+", "");
    return "{\n  \"version\": 1,\n  \"name\": \"" + (name.isEmpty() ? "project" : name) + "\"\n}\n";
  }

  private static Path real(Path path) throws IOException {
    Path absolute = path.toAbsolutePath().normalize();
    Path existing = existingAncestor(absolute);
    return existing.toRealPath().resolve(existing.relativize(absolute));
  }

  private static Path existingAncestor(Path path) {
    return Files.exists(path, LinkOption.NOFOLLOW_LINKS)
        ? path
        : existingAncestor(requireNonNull(path.getParent()));
  }
}
