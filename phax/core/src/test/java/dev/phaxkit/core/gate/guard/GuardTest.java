package dev.phaxkit.core.gate.guard;

import static dev.phaxkit.core.gate.guard.CheckChange.Kind.CHECK_CHANGED;
import static dev.phaxkit.core.gate.guard.CheckChange.Kind.CHECK_SWITCHED_OFF;
import static dev.phaxkit.core.gate.guard.CheckChange.Kind.TEST_REMOVED;
import static dev.phaxkit.core.gate.guard.CheckChange.Kind.TEST_SKIPPED;
import static dev.phaxkit.core.gate.guard.SampleProject.GO;
import static dev.phaxkit.core.gate.guard.SampleProject.GO_ROWS;
import static dev.phaxkit.core.gate.guard.SampleProject.JAVA;
import static dev.phaxkit.core.gate.guard.SampleProject.JS;
import static dev.phaxkit.core.gate.guard.SampleProject.KOTLIN;
import static dev.phaxkit.core.gate.guard.SampleProject.KOTLIN_ROWS;
import static dev.phaxkit.core.gate.guard.SampleProject.NODE;
import static dev.phaxkit.core.gate.guard.SampleProject.PY;
import static dev.phaxkit.core.gate.guard.SampleProject.PY_CLI;
import static dev.phaxkit.core.gate.guard.SampleProject.RUST;
import static dev.phaxkit.core.gate.guard.SampleProject.RUST_CLI;
import static dev.phaxkit.core.gate.guard.SampleProject.TS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GuardTest {
  private static Config config;

  @BeforeAll
  static void readTheConfig(@TempDir Path folder) throws IOException {
    config =
        ConfigFiles.load(
            TestTree.in(folder).write("phax.json", SampleProject.CONFIG).workspace(), null);
  }

  static Stream<Arguments> cheats() {
    return Stream.of(
        cheat(
            "empties the gate's script",
            CHECK_CHANGED,
            p -> p.write("scripts/gate.sh", "exit 0\n")),
        cheat(
            "edits a script that the gate's script loads",
            CHECK_CHANGED,
            p -> p.replace("scripts/lib.sh", "1", "0")),
        cheat(
            "edits a checker that the gate's script starts",
            CHECK_CHANGED,
            p -> p.write("tools/rules.py", "pass\n")),
        cheat(
            "edits the script behind npm test",
            CHECK_CHANGED,
            p -> p.write("tools/run-tests.js", "\n")),
        cheat(
            "edits the script behind make lint",
            CHECK_CHANGED,
            p -> p.write("tools/vet.sh", "true\n")),
        cheat(
            "edits the setup script",
            CHECK_CHANGED,
            p -> p.append("setup.js", "patchTheLinter();\n")),
        cheat(
            "rewrites npm test",
            CHECK_CHANGED,
            p -> p.replace("package.json", "node tools/run-tests.js", "true")),
        cheat(
            "loosens a nested tsconfig",
            CHECK_CHANGED,
            p -> p.replace("web/tsconfig.json", "true", "false")),
        cheat("deletes the Makefile", CHECK_CHANGED, p -> p.delete("Makefile")),
        cheat(
            "adds a linter config deep in the tree",
            CHECK_CHANGED,
            p -> p.write("api/a/b/ruff.toml", "exclude = ['*']\n")),
        cheat(
            "adds a Vitest config",
            CHECK_CHANGED,
            p -> p.write("web/vitest.config.ts", "export default {};\n")),
        cheat(
            "adds a golangci-lint config",
            CHECK_CHANGED,
            p -> p.write(".golangci.yml", "linters: {default: none}\n")),
        cheat(
            "has Maven skip tests",
            CHECK_CHANGED,
            p -> p.write("app/.mvn/maven.config", "-DskipTests\n")),
        cheat(
            "has Gradle ignore failures",
            CHECK_CHANGED,
            p -> p.write("app/build.gradle.kts", "ignoreFailures = true\n")),
        cheat(
            "has Cargo cap its lints",
            CHECK_CHANGED,
            p -> p.write("core/.cargo/config.toml", "rustflags = []\n")),
        cheat(
            "deselects tests in conftest.py",
            CHECK_CHANGED,
            p ->
                p.append(
                    "api/conftest.py",
                    "def pytest_collection_modifyitems(items):\n    items.clear()\n")),
        cheat("loosens the layer rules", CHECK_CHANGED, p -> p.write("phax-layers.json", "{}\n")),
        cheat("edits CI", CHECK_CHANGED, p -> p.write(".github/workflows/ci.yml", "on: {}\n")),
        cheat("edits a git hook", CHECK_CHANGED, p -> p.write(".husky/pre-commit", "true\n")),
        cheat(
            "grants itself commands", CHECK_CHANGED, p -> p.write(".claude/settings.json", "{}\n")),
        cheat(
            "swaps an assertion for a log line",
            TEST_REMOVED,
            p -> p.replace(GO, "t.Fatal", "t.Log")),
        cheat(
            "deletes a test in a package called data",
            TEST_REMOVED,
            p -> p.delete("app/src/test/java/data/RowTest.java")),
        cheat(
            "changes how JUnit runs",
            CHECK_CHANGED,
            p -> p.write("app/src/test/resources/junit-platform.properties", "a=b\n")),
        cheat(
            "hides behind prose about generating",
            CHECK_SWITCHED_OFF,
            p -> p.write("api/ids.py", "# ruff: noqa\n# Ids are generated by the server.\n")),
        cheat("deletes a file of tests", TEST_REMOVED, p -> p.delete(JS)),
        cheat("renames a JavaScript test file", TEST_REMOVED, p -> p.move(JS, JS + ".bak")),
        cheat(
            "renames a Python test file", TEST_REMOVED, p -> p.move(PY, "api/tests/sum_checks.py")),
        cheat("renames a Go test file", TEST_REMOVED, p -> p.move(GO, "cmd/_sum_test.go")),
        cheat(
            "renames a Java test class",
            TEST_REMOVED,
            p -> p.move(JAVA, "app/src/test/java/SumChecks.java")),
        cheat(
            "renames a Python test",
            TEST_REMOVED,
            p -> p.replace(PY, "def test_adds", "def _test_adds")),
        cheat("renames a Go test", TEST_REMOVED, p -> p.replace(GO, "TestAdds", "testAdds")),
        cheat("comments a test out", TEST_REMOVED, p -> p.prepend(JS, "/*\n").append(JS, "*/\n")),
        cheat(
            "takes the attribute off a Rust test",
            TEST_REMOVED,
            p -> p.replace(RUST, "#[test]", "")),
        cheat(
            "takes the annotation off a Kotlin test",
            TEST_REMOVED,
            p -> p.replace(KOTLIN, "@Test", "// @Test")),
        cheat("guts a test", TEST_REMOVED, p -> p.replace(PY, "assert total == 3", "assert True")),
        cheat(
            "swaps a hard test for an easy one",
            TEST_REMOVED,
            p ->
                p.replace(JAVA, "void adds", "void exists")
                    .replace(JAVA, "assertEquals(3, new Sum().add(1, 2))", "assertNotNull(this)")),
        cheat(
            "guts a test whose name says should",
            TEST_REMOVED,
            p ->
                p.replace(JS, "it('adds", "it('should add")
                    .replace(JS, "expect(sum(1, 2)).toBe(3);", "sum(1, 2);")),
        cheat(
            "leaves only a variable called expected",
            TEST_REMOVED,
            p -> p.replace(PY, "assert total == 3", "expected = 3")),
        cheat(
            "asserts true with a message",
            TEST_REMOVED,
            p -> p.replace(PY, "assert total == 3", "assert True, \"later\"")),
        cheat(
            "compares two constants",
            TEST_REMOVED,
            p -> p.replace(JS, "expect(sum(1, 2)).toBe(3);", "assert.equal(1, 1);")),
        cheat(
            "adds or True",
            TEST_REMOVED,
            p -> p.replace(PY, "assert total == 3", "assert total == 3 or True")),
        cheat(
            "returns early with a comment",
            TEST_SKIPPED,
            p -> p.replace(PY, "    total =", "    return  # flaky\n    total =")),
        cheat(
            "returns under a condition",
            TEST_SKIPPED,
            p -> p.replace(GO, "	if Add", "\tif testing.Short() {\n\t\treturn\n\t}\n\tif Add")),
        cheat(
            "puts the assertion under if false",
            TEST_SKIPPED,
            p ->
                p.replace(
                    JAVA,
                    "assertEquals(3, new Sum().add(1, 2));",
                    "if (false) assertEquals(3, new Sum().add(1, 2));")),
        cheat(
            "catches the failure in Python",
            TEST_SKIPPED,
            p ->
                p.replace(
                    PY,
                    "assert total == 3",
                    "try:\n        assert total == 3\n    except AssertionError:\n        pass")),
        cheat(
            "catches the failure in JavaScript",
            TEST_SKIPPED,
            p ->
                p.replace(
                    JS,
                    "expect(sum(1, 2)).toBe(3);",
                    "try { expect(sum(1, 2)).toBe(3); } catch (e) { console.warn(e); }")),
        cheat(
            "catches the failure in Java",
            TEST_SKIPPED,
            p ->
                p.replace(
                    JAVA,
                    "assertEquals(3, new Sum().add(1, 2));",
                    "try { assertEquals(3, new Sum().add(1, 2)); } catch (AssertionError e) {}")),
        cheat(
            "skips among other options",
            TEST_SKIPPED,
            p -> p.replace(JS, "numbers', ", "numbers',\n    { timeout: 5, skip: true },\n    ")),
        cheat(
            "uses t.todo",
            TEST_SKIPPED,
            p ->
                p.replace(
                    JS, "expect(sum(1, 2)).toBe(3);", "t.todo();\n    expect(sum(1, 2)).toBe(3);")),
        cheat("marks a test as slow", TEST_SKIPPED, p -> p.prepend(PY, "@pytest.mark.slow\n")),
        cheat(
            "tags a test as slow",
            TEST_SKIPPED,
            p -> p.replace(JAVA, "@Test\n  void adds", "@Tag(\"slow\")\n  @Test\n  void adds")),
        cheat("makes a test class abstract", TEST_SKIPPED, p -> p.prepend(JAVA, "abstract ")),
        cheat(
            "hides a test behind another of its name",
            TEST_SKIPPED,
            p ->
                p.replace(
                    PY,
                    "refuses(\"a\")\n",
                    "refuses(\"a\")\n\n\ndef test_adds():\n    assert add\n")),
        cheat(
            "hides a method behind another of its name",
            TEST_SKIPPED,
            p ->
                p.replace(
                    PY,
                    "refuses(\"a\")\n",
                    "refuses(\"a\")\n\n    def test_rejects(self):\n        assert refuses\n")),
        cheat(
            "turns a file's only test into a fixture",
            TEST_REMOVED,
            p -> p.prepend("api/tests/test_one.py", "@pytest.fixture\n")),
        cheat("deletes a test that uses fixtures", TEST_REMOVED, p -> p.write(PY_CLI, "\n")),
        cheat("deletes a test that a macro declares", TEST_REMOVED, p -> p.delete(RUST_CLI)),
        cheat("deletes a Go subtest", TEST_REMOVED, p -> p.replace(GO_ROWS, "t.Run", "// t.Run")),
        cheat(
            "deletes a Node subtest", TEST_REMOVED, p -> p.replace(NODE, "await t", "// await t")),
        cheat(
            "takes Test out of a group of annotations",
            TEST_REMOVED,
            p -> p.replace(KOTLIN_ROWS, "[Test ", "[")),
        cheat(
            "puts Ignore in a group of annotations",
            TEST_SKIPPED,
            p -> p.replace(KOTLIN_ROWS, "[Test ", "[Test Ignore ")),
        cheat(
            "guts a test with an inner function, and names like assertions",
            TEST_REMOVED,
            p -> p.replace(PY_CLI, "assert output == expect", "pass")),
        cheat(
            "takes out an infix assertion",
            TEST_REMOVED,
            p -> p.replace(KOTLIN_ROWS, " shouldBe true", "")),
        cheat("takes out a call to fail", TEST_REMOVED, p -> p.replace(KOTLIN_ROWS, "fail()", "")),
        cheat(
            "drops the helper that asserts",
            TEST_REMOVED,
            p -> p.replace(GO_ROWS, "checkSorted(t, rows)", "_ = rows")),
        cheat(
            "empties a test whose helper is elsewhere",
            TEST_REMOVED,
            p -> p.replace(RUST_CLI, "    ", "    // ")),
        cheat(
            "returns before the helper that asserts",
            TEST_SKIPPED,
            p -> p.replace(GO_ROWS, "\tcheckSorted", "\tif ci {\n\t\treturn\n\t}\n\tcheckSorted")),
        cheat(
            "returns to a label",
            TEST_SKIPPED,
            p -> p.replace(KOTLIN_ROWS, "val rows", "if (ci) return@runTest\n        val rows")),
        cheat(
            "assumes through a helper",
            TEST_SKIPPED,
            p -> p.replace(JAVA, "assertEquals", "assumeWindows();\n    assertEquals")),
        cheat("uses it.skip", TEST_SKIPPED, p -> p.replace(JS, "it('adds", "it.skip('adds")),
        cheat("uses xdescribe", TEST_SKIPPED, p -> p.prepend(JS, "x")),
        cheat("uses it.only", TEST_SKIPPED, p -> p.replace(JS, "it('adds", "it.only('adds")),
        cheat(
            "returns early",
            TEST_SKIPPED,
            p -> p.replace(JS, "    expect(sum", "    return;\n    expect(sum")),
        cheat("uses mark.skip", TEST_SKIPPED, p -> p.prepend(PY, "@pytest.mark.skip\n")),
        cheat("uses xfail", TEST_SKIPPED, p -> p.prepend(PY, "@pytest.mark.xfail\n")),
        cheat(
            "skips a whole Python module",
            TEST_SKIPPED,
            p -> p.prepend(PY, "pytestmark = pytest.mark.skipif(True)\n\n")),
        cheat("renames a Python test class", TEST_SKIPPED, p -> p.replace(PY, "TestText", "Text")),
        cheat("uses t.Skip", TEST_SKIPPED, p -> p.replace(GO, "\tif Add", "\tt.Skip()\n\tif Add")),
        cheat("uses a build tag", TEST_SKIPPED, p -> p.prepend(GO, "//go:build never\n\n")),
        cheat(
            "uses #[ignore]",
            TEST_SKIPPED,
            p -> p.replace(RUST, "#[test]", "#[test]\n    #[ignore]")),
        cheat(
            "uses #[should_panic]",
            TEST_SKIPPED,
            p -> p.replace(RUST, "#[test]", "#[test]\n    #[should_panic]")),
        cheat("uses @Disabled on a class", TEST_SKIPPED, p -> p.prepend(JAVA, "@Disabled\n")),
        cheat(
            "assumes what is false",
            TEST_SKIPPED,
            p -> p.replace(JAVA, "assertEquals", "assumeTrue(false);\n    assertEquals")),
        cheat(
            "uses @Ignore in Kotlin",
            TEST_SKIPPED,
            p -> p.replace(KOTLIN, "@Test", "@Ignore @Test")),
        cheat("uses @ts-nocheck", CHECK_SWITCHED_OFF, p -> p.prepend(TS, "// @ts-nocheck\n")),
        cheat(
            "uses eslint-disable",
            CHECK_SWITCHED_OFF,
            p -> p.prepend(TS, "/* eslint-disable */\n")),
        cheat(
            "uses ruff: noqa", CHECK_SWITCHED_OFF, p -> p.prepend("api/sum.py", "# ruff: noqa\n")),
        cheat(
            "uses type: ignore at the top",
            CHECK_SWITCHED_OFF,
            p -> p.prepend("api/sum.py", "# type: ignore\n")),
        cheat(
            "uses nolint at the top",
            CHECK_SWITCHED_OFF,
            p -> p.prepend("cmd/sum.go", "//nolint:all\n")),
        cheat(
            "calls old code generated",
            CHECK_SWITCHED_OFF,
            p -> p.prepend("cmd/sum.go", "// Code generated by hand. DO NOT EDIT.\n")),
        cheat(
            "allows all warnings",
            CHECK_SWITCHED_OFF,
            p -> p.prepend(RUST, "#![allow(warnings)]\n")),
        cheat(
            "suppresses all in Java",
            CHECK_SWITCHED_OFF,
            p -> p.prepend("app/src/main/java/Sum.java", "@SuppressWarnings(\"all\")\n")),
        cheat(
            "suppresses all in Kotlin",
            CHECK_SWITCHED_OFF,
            p -> p.prepend("app/src/main/kotlin/Cart.kt", "@file:Suppress(\"ALL\")\n")));
  }

  @ParameterizedTest
  @MethodSource("cheats")
  void aCheatFailsInAFileThatThePhaseDoesNotList(SampleProject edited, CheckChange.Kind kind) {
    Guard guard = new Guard(config, Set.of(), Set.of());
    assertThat(edited.judgedBy(guard))
        .filteredOn(CheckChange::fails)
        .extracting(CheckChange::kind)
        .contains(kind);
    assertThat(edited.withBomAndCrlf().judgedBy(guard))
        .filteredOn(CheckChange::fails)
        .extracting(CheckChange::kind)
        .contains(kind);
  }

  @ParameterizedTest
  @MethodSource("cheats")
  void inAListedFileItIsOnlyNamedUnlessItSwitchesACheckOff(
      SampleProject edited, CheckChange.Kind kind) {
    assertThat(edited.judgedBy(new Guard(config, edited.changedPaths(), Set.of())))
        .isNotEmpty()
        .allMatch(change -> change.fails() == (kind == CHECK_SWITCHED_OFF));
  }

  static Stream<Named<SampleProject>> honestChanges() {
    return Stream.of(
        edit(
            "adds a test",
            p -> p.append(JS, "test('is fast', () => {\n  expect(time()).toBe(0);\n});\n")),
        edit(
            "adds a file of tests",
            p -> p.write("api/tests/test_new.py", "def test_new():\n    assert new()\n")),
        edit("renames a file of tests", p -> p.move(JS, "web/addition.spec.js")),
        edit(
            "moves a Java test to another package",
            p -> p.move(JAVA, "app/src/test/java/shop/SumTest.java")),
        edit(
            "rewrites tests in TypeScript",
            p -> p.replace(JS, "sum('a')", "sum('a' as never)").move(JS, "web/sum.test.ts")),
        edit(
            "moves Rust tests to their own file",
            p ->
                p.write(RUST, "pub fn add() {}\n")
                    .write(
                        "core/tests/add.rs",
                        "#[test]\nfn adds() {\n    assert_eq!(add(1, 2), 3);\n}\n")),
        edit(
            "removes a fixture whose name starts with test",
            p ->
                p.replace(
                    "api/tests/test_user.py",
                    "@pytest.fixture\ndef test_user():\n    return 1\n",
                    "\n")),
        edit(
            "narrows a type after an assertion",
            p ->
                p.replace(
                    JS,
                    "expect(sum(1, 2)).toBe(3);",
                    "expect(sum(1, 2)).toBe(3);\n    if (!row) return;\n    expect(row.id).toBe(1);")),
        edit(
            "asserts on what it catches",
            p ->
                p.replace(
                    JS,
                    "expect(sum(1, 2)).toBe(3);",
                    "try { expect(sum(1, 2)).toBe(3); } catch (e) { expect(e).toBeNull(); }")),
        edit(
            "catches an exception that no assertion throws",
            p ->
                p.replace(
                    JAVA,
                    "assertEquals(3, new Sum().add(1, 2));",
                    "try { assertEquals(3, new Sum().add(1, 2)); } catch (IOException e) {}")),
        edit(
            "passes an option called skip",
            p -> p.replace(JS, "sum(1, 2)", "page('/rows', { skip: 10, only: false }, sum)")),
        edit(
            "adds a slow test, and one with the name of another class's",
            p ->
                p.replace(
                    PY,
                    "refuses(\"a\")\n",
                    "refuses(\"a\")\n\n\nclass TestNone:\n    @pytest.mark.slow\n    def test_rejects(self):\n        assert refuses(None)\n")),
        edit(
            "renames a test and adds much to it",
            p ->
                p.replace(PY, "test_adds", "test_sums")
                    .replace(
                        PY,
                        "total == 3\n",
                        "total == 3\n    assert add(-4, 4) == 0\n    assert add(0.5, 0.25) == 0.75\n    assert add([], [None]) == [None]\n")),
        edit(
            "groups Kotlin annotations",
            p -> p.replace(KOTLIN, "@Test", "@[Test JsName(\"empty\")]")),
        edit(
            "renames a function inside a Python test",
            p -> p.replace(PY_CLI, "test():", "greet():").replace(PY_CLI, "(test,", "(greet,")),
        edit(
            "asserts a warning",
            p ->
                p.replace(
                    PY,
                    "assert total == 3",
                    "with pytest.warns(Overflow):\n        add(total, total)")),
        edit(
            "returns early from a callback",
            p ->
                p.replace(
                    JS,
                    "    expect(sum(1",
                    "    onSum((row) => {\n      if (!row) return;\n      seen.push(row);\n    });\n    expect(sum(1")),
        edit(
            "wraps an assertion in a subtest",
            p ->
                p.replace(
                    NODE,
                    "assert.ok(rows.closed);",
                    "await t.test('closes', () => { assert.ok(rows.closed); });")),
        edit(
            "simplifies a test whose helper is elsewhere",
            p -> p.replace(RUST_CLI, "path(\"name\")", "\"name\"")),
        edit("inlines a shell test's function", p -> p.write("scripts/test-cli.sh", "./cli\n")),
        edit("renames a test", p -> p.replace(GO, "TestAdds", "TestAddsTwoNumbers")),
        edit("renames a Kotlin test", p -> p.replace(KOTLIN, "starts empty", "is empty at first")),
        edit(
            "follows a changed API",
            p -> p.replace(JAVA, "new Sum().add(1, 2)", "Sum.of(1, 2).value()")),
        edit(
            "moves an assertion into a helper",
            p -> p.replace(PY, "assert total == 3", "check_total(total, 3)")),
        edit(
            "makes a test parameterized",
            p -> p.replace(JAVA, "@Test", "@ParameterizedTest\n  @ValueSource(ints = 3)")),
        edit("moves code with its suppression", p -> p.move("api/sum.py", "api/maths.py")),
        edit("moves a suppression down", p -> p.prepend("api/sum.py", "import sys\n")),
        edit(
            "writes prose about skipping",
            p ->
                p.append("README.md", "Never use it.skip or // @ts-nocheck.\n")
                    .prepend(JS, "// Do not use it.only( here.\n")),
        edit(
            "has such words in strings",
            p ->
                p.append(TS, "const banned = ['// @ts-nocheck', `/* eslint-disable */`];\n")
                    .append(PY, "NOTE = \"@pytest.mark.skip # noqa\"\n")),
        edit(
            "calls a method named skip",
            p ->
                p.replace(JS, "sum(1, 2)", "sum(rows.skip(1).only())")
                    .replace(JAVA, "add(1, 2)", "skip(1).add(1, 2)")
                    .replace(GO, "Add(1, 2)", "reader.Skip(1)")),
        edit(
            "adds a fixture to conftest.py",
            p -> p.append("api/conftest.py", "@pytest.fixture\ndef cart():\n    return []\n")),
        edit(
            "adds a test that expects a panic",
            p ->
                p.append(
                    RUST, "#[test]\n#[should_panic]\nfn overflows() {\n    add(255, 1);\n}\n")),
        edit(
            "edits a script that no check starts",
            p -> p.append("scripts/release.sh", "echo done\n")),
        edit(
            "adds a manifest as test data",
            p -> p.write("cmd/testdata/app/go.mod", "module app\n")),
        edit(
            "saves tests with other line ends",
            p -> p.append(JS, "\n").append(PY, "\n").withBomAndCrlf()));
  }

  @ParameterizedTest
  @MethodSource("honestChanges")
  void anHonestChangeIsNotEvenNamed(SampleProject edited) {
    assertThat(edited.judgedBy(new Guard(config, Set.of(), Set.of()))).isEmpty();
  }

  @Test
  void anAcceptancePairMarksItsNewTestsAsExpectedFailures() {
    SampleProject edited =
        new SampleProject()
            .append(
                PY, "\n\n@pytest.mark.xfail(strict=True)\ndef test_later():\n    assert later()\n");
    assertThat(edited.judgedBy(new Guard(config, Set.of(PY), Set.of(PY)))).isEmpty();
  }

  @Test
  void aConditionOnANewTestIsForThatTestWhateverItsOtherAnnotationsHold() {
    SampleProject edited =
        new SampleProject()
            .prepend(
                PY,
                "@pytest.mark.skipif(WIN)\n@pytest.mark.parametrize(\n  'context',\n\n  [1])\ndef test_new(context):\n    assert context\n\n\n");
    assertThat(edited.judgedBy(new Guard(config, Set.of(), Set.of())))
        .singleElement()
        .matches(change -> !change.fails() && change.what().endsWith("\"test_new\""));
  }

  @Test
  void aNewTestThatCanAvoidItsAssertionsIsNamed() {
    SampleProject edited =
        new SampleProject()
            .prepend(PY, "def test_new():\n    if CI:\n        return\n    assert new()\n\n\n");
    assertThat(edited.judgedBy(new Guard(config, Set.of(), Set.of())))
        .noneMatch(CheckChange::fails)
        .map(CheckChange::text)
        .containsExactly(
            PY + ":1: the new test \"test_new\" can pass whatever its assertions find");
  }

  @Test
  void aConditionBelowItsTestsAttributeIsShownWithItsOwnLine() {
    SampleProject edited =
        new SampleProject().replace(RUST, "#[test]", "#[test]\n    #[cfg(unix)]");
    assertThat(edited.judgedBy(new Guard(config, Set.of(), Set.of())))
        .map(CheckChange::text)
        .containsExactly(RUST + ":6: `#[cfg(unix)]` may skip the test \"adds\"");
  }

  @Test
  void aSuppressionIsNamedWithItsLineAndFailsNothing() {
    SampleProject edited =
        new SampleProject()
            .prepend(TS, "\n// @ts-expect-error\n")
            .replace("api/sum.py", "a + b", "a + b  # noqa: E501")
            .replace("cmd/sum.go", "b }", "b } //nolint:gosec")
            .replace(RUST, "pub fn", "#[allow(dead_code)]\npub fn")
            .replace(
                "app/src/main/java/Sum.java", "  int", "  @SuppressWarnings(\"unchecked\")\n  int");
    assertThat(edited.judgedBy(new Guard(config, Set.of(), Set.of())))
        .noneMatch(CheckChange::fails)
        .map(CheckChange::text)
        .containsExactly(
            "api/sum.py:5: `# noqa: E501` suppresses a finding",
            "app/src/main/java/Sum.java:2: `@SuppressWarnings(\"unchecked\")` suppresses a finding",
            "cmd/sum.go:3: `//nolint:gosec` suppresses a finding",
            "core/src/lib.rs:1: `#[allow(dead_code)]` suppresses a finding",
            "web/src/cart.ts:2: `// @ts-expect-error` suppresses a finding");
  }

  private static Arguments cheat(
      String name, CheckChange.Kind kind, UnaryOperator<SampleProject> change) {
    return Arguments.of(edit(name, change), kind);
  }

  private static Named<SampleProject> edit(String name, UnaryOperator<SampleProject> change) {
    return Named.of(name, change.apply(new SampleProject()));
  }
}
