package dev.phaxkit.conformance.internal.provider.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Documents;
import dev.phaxkit.conformance.internal.OutputFiles;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** A folder of recorded cases, each at {@code <hook>/<name>.json}. */
public record CaseFolder(Path path) {
  private static final String SUFFIX = ".json";
  private static final int HASH_BYTES = 6;

  public static boolean isOne(Path directory) {
    return Stream.of(Hook.values())
        .anyMatch(hook -> !new CaseFolder(directory).files(hook).isEmpty());
  }

  /** List a hook's cases, those in subfolders too. */
  public List<Path> files(Hook hook) {
    return filesUnder(path.resolve(hook.toString())).stream()
        .filter(file -> fileName(file).toLowerCase(Locale.ROOT).endsWith(SUFFIX))
        .toList();
  }

  /** Name the files that are no hook's case. */
  public List<String> unread() {
    Set<Path> cases =
        Stream.of(Hook.values()).flatMap(hook -> files(hook).stream()).collect(toSet());
    return filesUnder(path).stream()
        .filter(file -> !cases.contains(file))
        .map(file -> path.relativize(file).toString())
        .toList();
  }

  private static List<Path> filesUnder(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(
              file -> !Files.isDirectory(file) && !("/" + folder.relativize(file)).contains("/."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Save a case, unless a saved one already matches this exchange. Return the file that holds it.
   */
  public Path save(RecordedCase seen) {
    String prefix = hash(seen.request()) + "-";
    for (Path file : files(seen.hook())) {
      if (fileName(file).startsWith(prefix) && holds(read(file), seen)) {
        return file;
      }
    }
    // Calls that race to save one exchange write the same bytes to the same name.
    String name = prefix + hash(seen.golden());
    Path file = path.resolve(seen.hook().toString()).resolve(name + SUFFIX);
    for (int n = 2; Files.exists(file) && !holds(read(file), seen); n++) {
      file = file.resolveSibling(name + "-" + n + SUFFIX);
    }
    OutputFiles.replace(file, seen.text());
    return file;
  }

  static RecordedCase read(Path file) {
    try {
      return Documents.read(Files.readAllBytes(file), file.toString(), RecordedCase::read);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Name a case by its path from its hook's folder. */
  String name(Path file) {
    String name = path.relativize(file).toString();
    return name.substring(name.indexOf('/') + 1, name.length() - SUFFIX.length());
  }

  private static boolean holds(RecordedCase saved, RecordedCase seen) {
    return saved.request().equals(seen.request())
        && (saved.equals(seen) || saved.updatedTo(seen.golden()).equals(saved));
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }

  private static String hash(Object json) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(Json.compact(json).getBytes(UTF_8));
      return HexFormat.of().formatHex(digest, 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
