package dev.phaxkit.core.gate.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.tree.FileChange;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A small project in seven languages, and some edits to it for the guard to judge. */
final class SampleProject {
  static final String CONFIG =
      """
      {"gateProfiles": {"all": [{"command": "sh scripts/gate.sh"}, {"command": "npm test"}, {"command": "make lint"}]},
       "commands": {"setup": ["node setup.js"]}}
      """;
  static final String JS = "web/sum.test.js";
  static final String TS = "web/src/cart.ts";
  static final String PY = "api/tests/test_sum.py";
  static final String GO = "cmd/sum_test.go";
  static final String RUST = "core/src/lib.rs";
  static final String JAVA = "app/src/test/java/SumTest.java";
  static final String KOTLIN = "app/src/test/kotlin/CartTest.kt";
  static final String PY_CLI = "api/tests/test_cli.py";
  static final String GO_ROWS = "cmd/rows_test.go";
  static final String NODE = "web/rows.test.js";
  static final String RUST_CLI = "core/tests/cli.rs";
  static final String KOTLIN_ROWS = "app/src/test/kotlin/RowsTest.kt";

  private static final Map<String, String> FILES =
      Map.ofEntries(
          Map.entry(
              PY_CLI,
              """
          @pytest.mark.usefixtures("shell")
          def test_runs(expect):
              @command()
              def test():
                  echo("hi")

              output = run(test, verify=should_verify())
              assert output == expect
          """),
          Map.entry(
              GO_ROWS,
              """
          package cmd

          func checkSorted(t *testing.T, rows Rows) {
          \tif !rows.Sorted() {
          \t\tt.Fatal("not sorted")
          \t}
          }

          func TestSorts(t *testing.T) {
          \trows := Sort(Load())
          \tcheckSorted(t, rows)
          }

          func TestCounts(t *testing.T) {
          \tassert.Len(t, Load(), 2)
          \tt.Run("none", func(t *testing.T) { assert.Empty(t, None()) })
          }
          """),
          Map.entry(
              NODE,
              """
          test('rows', async (t) => {
            const rows = load();
            await t.test('has two', () => { assert.equal(rows.length, 2); });
            assert.ok(rows.closed);
          });
          """),
          Map.entry(
              RUST_CLI,
              """
          clitest!(greets, |dir: Dir| {
              dir.create(path("name"));
              same!("hi", dir.run());
          });
          """),
          Map.entry(
              KOTLIN_ROWS,
              """
          class RowsTest {
              @[Test JsName("sorted")]
              fun `should be sorted`() = runTest {
                  val rows = load()
                  rows.sorted shouldBe true
              }

              @Test
              fun refuses() {
                  try {
                      load(-1)
                      fail()
                  } catch (e: IOException) {}
              }
          }
          """),
          Map.entry("phax.json", CONFIG),
          Map.entry(
              "app/src/test/java/data/RowTest.java",
              "class RowTest {\n  @Test\n  void saves() {}\n}\n"),
          Map.entry("api/tests/test_user.py", "@pytest.fixture\ndef test_user():\n    return 1\n"),
          Map.entry("api/tests/test_one.py", "def test_one():\n    assert add(0, 1) == 1\n"),
          Map.entry("scripts/test-cli.sh", "run() { ./cli; }\nrun\n"),
          Map.entry("README.md", "# Shop\n"),
          Map.entry("setup.js", "install();\n"),
          Map.entry(
              "scripts/gate.sh",
              "set -e\n. \"$(dirname \"$0\")/lib.sh\"\npython3 tools/rules.py src\n"),
          Map.entry("scripts/lib.sh", "fail() { exit 1; }\n"),
          Map.entry("scripts/release.sh", "echo release\n"),
          Map.entry("tools/rules.py", "check()\n"),
          Map.entry("tools/run-tests.js", "run();\n"),
          Map.entry("tools/vet.sh", "go vet ./...\n"),
          Map.entry("Makefile", "lint:\n\t@sh tools/vet.sh\n"),
          Map.entry("package.json", "{\"scripts\": {\"test\": \"node tools/run-tests.js\"}}\n"),
          Map.entry("web/tsconfig.json", "{\"compilerOptions\": {\"strict\": true}}\n"),
          Map.entry(
              "api/sum.py", "import os  # noqa: F401\n\n\ndef add(a, b):\n    return a + b\n"),
          Map.entry("api/conftest.py", "import pytest\n"),
          Map.entry("cmd/sum.go", "package cmd\n\nfunc Add(a, b int) int { return a + b }\n"),
          Map.entry("app/src/main/java/Sum.java", "class Sum {\n  int add() {}\n}\n"),
          Map.entry("app/src/main/kotlin/Cart.kt", "class Cart\n"),
          Map.entry(TS, "export const total = (prices: number[]) => sum(prices);\n"),
          Map.entry(
              JS,
              """
          describe('sum', () => {
            it('adds two numbers', () => {
              expect(sum(1, 2)).toBe(3);
            });
            it('rejects text', () => {
              expect(() => sum('a')).toThrow(TypeError);
            });
          });
          """),
          Map.entry(
              PY,
              """
          def test_adds():
              total = add(1, 2)
              assert total == 3


          class TestText:
              def test_rejects(self):
                  assert refuses("a")
          """),
          Map.entry(
              GO,
              """
          package cmd

          func TestAdds(t *testing.T) {
          \tif Add(1, 2) != 3 {
          \t\tt.Fatal("wrong sum")
          \t}
          }
          """),
          Map.entry(
              RUST,
              """
          pub fn add<'a>(a: u8, b: u8) -> u8 { a + b }

          #[cfg(test)]
          mod tests {
              #[test]
              fn adds() {
                  assert_eq!(add(1, 2), 3);
              }
          }
          """),
          Map.entry(
              JAVA,
              """
          class SumTest {
            @Test
            void adds() {
              assertEquals(3, new Sum().add(1, 2));
            }
          }
          """),
          Map.entry(
              KOTLIN,
              """
          class CartTest {
              @Test
              fun `starts empty`() {
                  assertEquals(0, Cart().size)
              }
          }
          """));

  private final Map<String, String> files = new TreeMap<>(FILES);

  SampleProject replace(String path, String from, String to) {
    assertThat(files.get(path)).contains(from);
    return write(path, files.get(path).replace(from, to));
  }

  SampleProject prepend(String path, String text) {
    return write(path, text + files.get(path));
  }

  SampleProject append(String path, String text) {
    return write(path, files.get(path) + text);
  }

  SampleProject write(String path, String text) {
    files.put(path, text);
    return this;
  }

  SampleProject delete(String path) {
    assertThat(files.remove(path)).isNotNull();
    return this;
  }

  SampleProject move(String from, String to) {
    return write(to, files.get(from)).delete(from);
  }

  /** Save every changed file as some editors on Windows do. */
  SampleProject withBomAndCrlf() {
    files.replaceAll(
        (path, text) ->
            text.equals(FILES.get(path)) ? text : "\uFEFF" + text.replace("\n", "\r\n"));
    return this;
  }

  Set<String> changedPaths() {
    Set<String> paths = new TreeSet<>(FILES.keySet());
    paths.addAll(files.keySet());
    paths.removeIf(path -> Objects.equals(FILES.get(path), files.get(path)));
    return paths;
  }

  List<CheckChange> judgedBy(Guard guard) {
    return guard.judge(
        changedPaths().stream()
            .map(path -> new FileChange(path, FILES.get(path), files.get(path), false, false))
            .toList(),
        path -> FILES.getOrDefault(path, ""));
  }
}
