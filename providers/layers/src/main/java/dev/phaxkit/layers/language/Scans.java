package dev.phaxkit.layers.language;

import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.tree.Tree;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;

/** Scan source files. What a file on disk gave is kept, so that a base commit costs little more. */
public final class Scans<T> {
  /** A file's scan, if it could be opened, and the gaps in how much of the file the scan saw. */
  public record Result<T>(Optional<T> scan, List<Gap> gaps) {}

  private final BiFunction<String, SourceBytes, T> scanner;
  private final Map<String, Result<T>> onDisk = new ConcurrentHashMap<>();

  public Scans(BiFunction<String, SourceBytes, T> scanner) {
    this.scanner = scanner;
  }

  public Result<T> of(Tree tree, String file, SourceBytes buffer) {
    if (!tree.isOnDisk(file)) {
      return scan(tree, file, buffer);
    }
    Result<T> result = onDisk.get(file);
    if (result == null) {
      result = scan(tree, file, buffer);
      onDisk.put(file, result);
    }
    return result;
  }

  private Result<T> scan(Tree tree, String file, SourceBytes buffer) {
    try (InputStream input = tree.open(file)) {
      buffer.read(input);
    } catch (IOException e) {
      return new Result<>(Optional.empty(), List.of(Gap.of(file, "it cannot be opened")));
    }
    List<Gap> gaps =
        buffer.isCutOff() ? List.of(Gap.of(file, "only its first 4 MiB were read")) : List.of();
    return new Result<>(Optional.of(scanner.apply(file, buffer)), gaps);
  }
}
