package dev.phaxkit.conformance.internal.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.CannotTestException;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.phax.facade.Phax;
import dev.phaxkit.phax.facade.PhaxCheckout;
import dev.phaxkit.schemas.internal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Write a provider and declare it. Every refusal comes before the first write. */
public final class ProviderInit {
  private ProviderInit() {}

  /**
   * What was done.
   *
   * @param folder the provider's
   * @param inForce false if a higher config layer hides the new entry
   */
  public record Done(
      Path root, Path folder, List<Path> written, Path config, String command, boolean inForce) {}

  public static Done run(Hook hook, Language language, Path directory, Path target)
      throws IOException {
    Path folder = real(directory.resolve(target));
    PhaxCheckout workspace = workspace(directory.toRealPath(), folder);
    Path relative = workspace.root().relativize(folder);
    if (Phax.words("./" + relative + "/.").size() > 1) {
      throw new CannotTestException(
          Text.quote(relative.toString())
              + " holds whitespace, where phax would split the command: choose another folder");
    }
    // A config that phax would refuse is left for its owner to mend.
    workspace.requireValidConfig();
    Path config = workspace.configFile();
    Scaffold scaffold = Scaffold.of(hook, language);
    ConfigEntry entry = new ConfigEntry(hook, scaffold.command(relative));
    String declared =
        entry.addTo(Files.exists(config) ? Files.readString(config) : blank(workspace.root()));
    Map<Path, String> files = missing(folder, scaffold.files());

    for (Map.Entry<Path, String> file : files.entrySet()) {
      create(file.getKey(), file.getValue());
    }
    save(config, declared);
    boolean inForce = entry.isInForce(workspace);
    return new Done(
        workspace.root(), folder, List.copyOf(files.keySet()), config, entry.command(), inForce);
  }

  // The config is the one that phax finds from here, unless the folder is in another repository.
  private static PhaxCheckout workspace(Path directory, Path folder) {
    Path existing = existingAncestor(folder);
    if (!Files.isDirectory(existing)) {
      throw new CannotTestException(existing + " is not a directory");
    }
    PhaxCheckout around;
    try {
      around = PhaxCheckout.locate(existing);
    } catch (RuntimeException e) {
      String reason = Phax.refusal(e).orElseThrow(() -> e).get(0);
      throw new CannotTestException(
          folder + " is " + reason + ": run `git init` first, or choose another folder");
    }
    if (around.isPhaseWorktree()) {
      throw new CannotTestException("this is a phase worktree: run init in the main checkout");
    }
    return directory.startsWith(around.root()) ? PhaxCheckout.at(directory, around.root()) : around;
  }

  // A file that is already as it would be written is no obstacle: sh providers share a helper.
  private static Map<Path, String> missing(Path folder, Map<String, String> files)
      throws IOException {
    Map<Path, String> missing = new LinkedHashMap<>();
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Path existing = existingAncestor(path);
      if (!existing.equals(path) && Files.isDirectory(existing)) {
        missing.put(path, file.getValue());
      } else if (!Files.isRegularFile(path)
          || !Arrays.equals(Files.readAllBytes(path), file.getValue().getBytes(UTF_8))) {
        throw new CannotTestException(
            existing + " already exists, and init overwrites nothing: choose another folder");
      }
    }
    return missing;
  }

  private static void create(Path file, String text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
    if (text.startsWith("#!") && !file.toFile().setExecutable(true, false)) {
      throw new CannotTestException("cannot make " + file + " executable");
    }
  }

  // The file keeps its permissions, and a symlink to it stays one.
  private static void save(Path config, String text) throws IOException {
    if (!Files.exists(config)) {
      OutputFiles.replace(config, text);
      return;
    }
    Path file = config.toRealPath();
    Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(file);
    OutputFiles.replace(file, text);
    Files.setPosixFilePermissions(file, permissions);
  }

  // Upstream needs a version and a name, and takes a slug for the name.
  private static String blank(Path root) {
    String name =
        String.valueOf(root.getFileName())
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^[^a-z]+|-$", "");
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
