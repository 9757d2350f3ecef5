package dev.phaxkit.junit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.junit.source.DeclaredTest;
import dev.phaxkit.junit.source.Framework;
import dev.phaxkit.junit.source.TestFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each runner's way of naming a case is traced to the line of its test. */
class TestRunTest {
  @TempDir Path root;

  @Test
  void pytestNamesAModuleFromItsOwnRootAndThenAClass() throws Exception {
    String source = "class TestB:\n  def test_a(self): pass\ndef test_a(): pass\n";
    String xml =
        """
        <testcase classname="tests.test_x" name="test_a[1]"><skipped type="pytest.xfail"/></testcase>
        <testcase classname="tests.test_x.TestB" name="test_a"><error message="setup"/></testcase>
        <testcase classname="tests.test_xy" name="test_a"/>
        """;

    assertThat(trace(Framework.PYTEST, "api/tests/test_x.py", source, xml))
        .containsExactly("3 SKIPPED", "2 FAILED");
  }

  @Test
  void surefireNamesANestedClassAndARerunThatPassedIsAPass() throws Exception {
    String source =
        "package p;\nclass X { @Test void a() {}\n@Nested class In { @Test void a() {} } }";
    String xml =
        """
        <testcase classname="p.X$In" name="a(int)[1]"><flakyFailure><failure/></flakyFailure></testcase>
        <testcase classname="p.X" name="a" status="disabled"/>
        <testcase classname="p.XY" name="a"/>
        """;

    assertThat(trace(Framework.PIONEER, "src/p/X.java", source, xml))
        .containsExactly("3 PASSED", "2 SKIPPED");
  }

  @Test
  void scriptTitlesMayRepeatHaveBlanksOrEndInAnother() throws Exception {
    Files.createFile(root.resolve("x.test.js"));
    String source = "it('adds', f)\nit('adds', f)\nit('never adds', f)\nit.each(t)('$a is %i', f)";
    String xml =
        """
        <testcase classname="web/x.test.js" name="one &gt; adds"/>
        <testcase classname="two never adds" name="two never adds" file="web/x.test.js"/>
        <testcase classname="two adds" name="two adds" file="web/x.test.js"><failure>text</failure></testcase>
        <testcase classname="web/x.test.js" name="two &gt; 3 is 4"/>
        <testcase classname="x.test.js" name="adds"/>
        """;

    assertThat(trace(Framework.JEST, "web/x.test.js", source, xml))
        .containsExactly("1 PASSED", "3 PASSED", "2 FAILED", "4 PASSED");
  }

  @Test
  void gradlesTitlesAndNumberedCasesStandOnlyForTheTestsThatTheyCanBeOf() throws Exception {
    String source =
        """
        package p; class X {
          @DisplayName("pays (twice)") @Test void pays() {}
          @ParameterizedTest(name = "{0} is even") @ValueSource(ints = {2}) void even(int n) {}
          @ParameterizedTest @ValueSource(ints = {1, 2}) void adds(int n) {}
          @ParameterizedTest @ValueSource(ints = {1, 2}) void subtracts(int n) {}
          @Test void refunds() {}
        }
        """;
    String xml =
        Stream.of("pays (twice)", "2 is even", "[1] 1", "[2] 2")
            .map(name -> "<testcase classname='p.X' name='" + name + "'/>")
            .collect(joining());

    assertThat(results(Framework.PIONEER, "p/X.java", source, xml).testsNotRun())
        .map(DeclaredTest::name)
        .containsExactly("subtracts", "refunds");
  }

  @Test
  void aFixtureOrAHelpersMethodIsNoTestThatMustRun() throws Exception {
    String source =
        """
        @pytest.fixture
        def test_client(): pass
        class FakeDb:
          def test_connection(self): pass
        class Shared:
          def test_shared(self): pass
        class TestIt(Shared): pass
        def test_a(): pass
        """;

    assertThat(results(Framework.PYTEST, "test_x.py", source, "").testsNotRun())
        .map(DeclaredTest::name)
        .containsExactly("test_shared", "test_a");
  }

  private List<String> trace(Framework framework, String path, String source, String cases)
      throws Exception {
    return results(framework, path, source, cases).cases().stream()
        .map(each -> each.test().orElseThrow().line() + " " + each.result().status())
        .toList();
  }

  private FileResults results(Framework framework, String path, String source, String cases)
      throws Exception {
    Path report =
        Files.writeString(root.resolve("report.xml"), "<testsuite>" + cases + "</testsuite>");
    TestFile file = new TestFile(path, source.getBytes(UTF_8), framework);
    return new TestRun(null, root, JunitXml.read(report), Optional.empty())
        .resultsOf(List.of(file))
        .get(0);
  }
}
