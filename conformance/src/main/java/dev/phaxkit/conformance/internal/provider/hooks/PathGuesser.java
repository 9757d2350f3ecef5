package dev.phaxkit.conformance.internal.provider.hooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.phaxkit.conformance.internal.Lazy;
import dev.phaxkit.conformance.internal.provider.call.CheckedRepository;
import java.net.URLDecoder;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Works out which file a wrong path was meant to name. */
final class PathGuesser {
  private final CheckedRepository tree;
  private final Lazy<Map<String, List<String>>> filesByName;

  PathGuesser(CheckedRepository tree) {
    this.tree = tree;
    this.filesByName =
        new Lazy<>(() -> tree.files().stream().collect(groupingBy(PathGuesser::key)));
  }

  /** Undo a URI, backslashes and any prefix that does not belong, such as the tree's own root. */
  Optional<String> fromRoot(String path) {
    String plain = decoded(path).replace('\\', '/').replaceFirst("^file:/*", "/");
    String root = tree.root() + "/";
    if (plain.startsWith(root)) {
      return Optional.of(plain.substring(root.length()));
    }
    if (!plain.matches("(?s)(/|~/|[A-Za-z]:|(.*/)?\\.\\./).*") && tree.has(plain)) {
      return Optional.of(plain);
    }
    List<String> endings = namesakes(plain).stream().filter(file -> endsWith(plain, file)).toList();
    return fromSubfolder(plain.replaceFirst("^(\\.{0,2}/)+", ""))
        .or(() -> endings.stream().max(Comparator.comparing(String::length)));
  }

  /** Find the one file that a path names when it is read from some folder below the root. */
  Optional<String> fromSubfolder(String path) {
    List<String> files = candidates(path);
    return files.size() == 1 ? Optional.of(files.get(0)) : Optional.empty();
  }

  /** List the files whose path ends with this one, whatever the letter case. */
  List<String> candidates(String path) {
    return namesakes(path).stream().filter(file -> endsWith(file, path)).toList();
  }

  private List<String> namesakes(String path) {
    return filesByName.get().getOrDefault(key(path), List.of());
  }

  private static boolean endsWith(String path, String ending) {
    return ("/" + path).toLowerCase(Locale.ROOT).endsWith("/" + ending.toLowerCase(Locale.ROOT));
  }

  private static String key(String path) {
    return path.substring(path.lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
  }

  private static String decoded(String path) {
    try {
      return URLDecoder.decode(path.replace("+", "%2B"), UTF_8);
    } catch (IllegalArgumentException notPercentEncoded) {
      return path;
    }
  }
}
