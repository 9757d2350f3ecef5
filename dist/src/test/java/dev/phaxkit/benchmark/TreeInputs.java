package dev.phaxkit.benchmark;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Generate the large repository in which the guard, a run and a rehearsal are measured. */
final class TreeInputs {
  private static final int FILES_PER_FOLDER = 100;
  private static final int CHANGED_FILES = 200;

  private static final String AGENT =
      """
      #!/bin/sh
      cat >/dev/null
      echo x >a.ts
      echo Done. >.phax-context/phase-handoff.md
      echo '{"type":"result","subtype":"success","is_error":false,"result":"Done.","session_id":"s"}'
      """;

  // The PATH holds only these programs and the stand-in, so that no real agent can be found.
  private static final String PREPARE =
      """
      set -e
      git config user.name a
      git config user.email a@example.invalid
      git config gc.auto 0
      git add -A
      git commit -qm A
      git repack -adq
      mkdir .git/programs
      cp agent.sh .git/programs/claude
      chmod +x .git/programs/claude
      for program in git phax cat true readlink; do
        ln -s "$(which "$program")" .git/programs
      done
      """;

  private static final String PLAN =
      """
      # Add a file
      ## phase-01 - Add it
      **Recommended model:** claude-sonnet-5-5
      **Recommended effort:** medium
      ### Planned files to create
      - a.ts
      ### Planned files to edit
      - (none)
      ### Commit subject
      Add a file
      """;

  private TreeInputs() {}

  /** Write a tree of TypeScript files, of which every fourth holds tests. */
  static void write(Path folder, int files, boolean changed) throws IOException {
    for (int n = 0; n < files; n++) {
      String piece =
          n % 4 == 0
              ? "it('case %1$d', () => {\n  expect(f(%1$d)).toBe(1);\n});\n"
              : "export function f%1$d(a: number) {\n  return a + %1$d;\n}\n";
      Path file = folder.resolve(path(n));
      Files.createDirectories(file.getParent());
      Files.writeString(
          file, IntStream.range(n, n + 15).mapToObj(piece::formatted).collect(joining()));
    }
    KitInputs.writeScenarios(folder, 1);
    Files.writeString(
        folder.resolve("step.sh"),
        Files.readString(folder.resolve("step.sh"))
            .replace("sleep 0.1\n", "")
            .replace("TODO src", "TODO src/*.txt"));
    Files.writeString(
        folder.resolve("phax.json"),
        """
        {"name": "a", "gateProfiles": {"quick": [{"command": "true"}], "lint": [{"command": "sh step.sh", "output": "gate-report"}]}}
        """);
    Files.writeString(folder.resolve("plan.md"), PLAN);
    Files.writeString(folder.resolve("agent.sh"), AGENT);
    Files.writeString(
        folder.resolve("run.sh"),
        "set -e\nexport PATH=$PWD/.git/programs\nphax run --plan plan.md\nphax clean add-a-file\ngit branch -qD phax/add-a-file--phase-01\n");
    Files.writeString(
        folder.resolve("worktree.sh"),
        "git worktree add --detach ../worktree && git worktree remove ../worktree\n");
    Files.writeString(
        folder.resolve("twice.sh"),
        "phax gate && for _ in 1 2; do git status && git diff; done >/dev/null\n");
    Files.writeString(
        folder.resolve(Inputs.PREPARE),
        PREPARE
            + IntStream.range(0, changed ? CHANGED_FILES : 0)
                .mapToObj(
                    n ->
                        "echo '"
                            + (n % 20 == 0 ? "// @ts-ignore" : "f(1);")
                            + "' >>"
                            + path(n)
                            + "\n")
                .collect(joining()));
  }

  private static String path(int n) {
    return "src/p" + n / FILES_PER_FOLDER + "/f" + n + (n % 4 == 0 ? ".test.ts" : ".ts");
  }
}
