package dev.phaxkit.conformance.internal.provider.scenarios;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A repository whose gate step, an sh script, reports every TODO under src as no-todo. */
final class TodoRepository {
  static final String STEP =
      """
      cat >"$(git rev-parse --git-common-dir)/../../request.json"
      found=$(grep -rn TODO src | awk -F: '{ printf "%s{\\"id\\":\\"%s#%d\\",\\"rule\\":\\"no-todo\\",\\"location\\":{\\"file\\":\\"%s\\",\\"lines\\":[%d,%d]},\\"message\\":\\"Finish it\\",\\"related\\":[],\\"guide\\":null}", (NR > 1 ? "," : ""), $1, ++seen[$1], $1, $2, $2 }')
      echo '{"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json","outcome":"checked","review":[],"findings":['"$found"']}'
      """;
  static final String GATE =
      "{\"command\": \"sh step.sh\", \"output\": \"gate-report\", \"input\": \"gate-request\"}";
  static final String NEW_TODO = "files:\n  src/new.txt: |\n    TODO # phax-expect: no-todo\n";

  final ScratchRepository tree;

  TodoRepository(Path temporary) throws IOException {
    tree = new ScratchRepository(temporary).write("step.sh", STEP);
    config("", GATE);
  }

  /** Write phax.json with some keys, each followed by a comma, and some gate steps. */
  void config(String keys, String steps) throws IOException {
    tree.write("phax.json", "{" + keys + "\"gateProfiles\": {\"all\": [" + steps + "]}}");
  }

  void scenario(String name, String body) throws IOException {
    tree.write("phax-scenarios/" + name + ".yaml", "version: 1\n" + body);
  }

  void commit() {
    tree.git("add", "--all");
    tree.git("-c", "user.name=a", "-c", "user.email=a@example.invalid", "commit", "-qm", "Commit");
  }

  /** Run the cases that some globs select, strictly. The globs are separated by spaces. */
  ScratchRepository.Ran check(String only, String... options) {
    List<String> words = new ArrayList<>(List.of("check", "--strict", "--json", "../last.json"));
    Stream.of(only.split(" ", -1)).forEach(glob -> words.addAll(List.of("--only", glob)));
    words.addAll(List.of(options));
    return tree.kit(words.toArray(String[]::new));
  }

  String lastRequest() throws IOException {
    return tree.read("../request.json");
  }

  /** Describe every file of the repository, those of git included. */
  Map<Path, String> everyFile() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(tree.root())) {
      for (Path path : paths.toList()) {
        files.put(path, Files.isRegularFile(path) ? Arrays.toString(Files.readAllBytes(path)) : "");
      }
    }
    return files;
  }
}
