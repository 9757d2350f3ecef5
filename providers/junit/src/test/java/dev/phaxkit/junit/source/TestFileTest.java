package dev.phaxkit.junit.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** In the tables, ⏎ is a line break, and what is between « and » is a mark. */
class TestFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          VITEST  | test«.fails»('a', f); it.concurrent«.fails»("b", f)                          | a,b
          VITEST  | test«.fails».each([[1]])('%i', f); test.skipIf(x)«.fails»(`b`, f)            | %i,b
          VITEST  | test«.fails».each<[number]>([[1]])('a', f)                                   | a
          VITEST  | test('a', {«fails:true,» retry: 2}, f); test('b', {retry: 2«,fails:true»}, f) | a,b
          VITEST  | withDb«.fails»('a', () => {})                                                | a
          VITEST  | const r = /'/; test«.fails»('a', () => <p>don't</p>)⏎it«.fails»('b', f)      | a,b
          VITEST  | const s = `${`}`} test.fails('x', f)`; test«.fails»('it\\'s', f)             | it's
          JEST    | test«.failing»('a', f); test.fails('b', f)                                   | a
          PYTEST  | «@pytest.mark.xfail»⏎@other⏎async def test_a(): pass                         | test_a
          PYTEST  | «@mark.xfail(reason=")")»⏎class TestB:⏎  def test_a(self): pass⏎def test_b(): pass | test_a
          PYTEST  | «pytestmark=pytest.mark.xfail»⏎def test_a(): pass⏎def test_b(): pass         | test_a,test_b
          PYTEST  | pytestmark = [«pytest.mark.xfail,» slow]⏎def test_a(): pass                  | test_a
          PYTEST  | @p("x", [param(1«,marks=[pytest.mark.xfail]»)])⏎def test_a(x): pass          | test_a
          PIONEER | class A { @Test «@ExpectedToFail("(")» @Tag("x") void a() {} }               | a
          PIONEER | class A { «@org.junitpioneer.jupiter.ExpectedToFail»⏎@Test void a() {} }     | a
          """)
  void eachSpellingOfAMarkIsFoundAndTakenOut(Framework framework, String source, String tests) {
    TestFile marked = file(framework, source.replaceAll("[«»]", ""));
    String unmarked = source.replaceAll("«[^»]*»", "");

    assertThat(marked.marks())
        .flatMap(Mark::tests)
        .map(DeclaredTest::name)
        .containsExactly(tests.split(",", -1));
    assertThat(new String(marked.without(marked.marks()), UTF_8))
        .isEqualTo(unmarked.replace('⏎', '\n'));
    assertThat(file(framework, unmarked).firstDifferenceFrom(marked)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          VITEST  | // test.fails('a', f)⏎/* test.fails('b', f) */ log("test.fails('c', f)")
          VITEST  | test('a', () => { expect(run({fails: true}).fails).toBe(1); job.fails('x') })
          PYTEST  | # @pytest.mark.xfail⏎'''⏎@pytest.mark.xfail⏎'''⏎def test_a(): pass
          PIONEER | class A { /** @ExpectedToFail */ String s = "@ExpectedToFail"; @Test void a() {} }
          """)
  void whatOnlyLooksLikeAMarkIsNone(Framework framework, String source) {
    assertThat(file(framework, source).marks()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '¤',
      textBlock =
          """
          VITEST  | test.fails(⏎  'a',⏎  f,⏎)                     | test('a', f)                      |
          VITEST  | test('a', { fails: true }, f)                 | test('a', f)                      |
          VITEST  | test.fails('a', () => is('x y'))              | test('a', () =>⏎is('xy'))         | 2
          VITEST  | test.fails('a', f)                            | test.skip('a', f)                 | 1
          VITEST  | test.fails('a', f)⏎test.fails('b', f)         | test('a', f)                      | 1
          VITEST  | test.fails('a', () => { return check() })     | test('a', () => { return⏎check() }) | 2
          VITEST  | // one⏎check()                                | // one check()                    | 1
          PYTEST  | import pytest⏎@pytest.mark.xfail # soon⏎def test_a():⏎    f() | def test_a():⏎  f() |
          PYTEST  | from pytest import mark, raises⏎@mark.xfail⏎def test_a(): f() | from pytest import raises⏎def test_a(): f() |
          PYTEST  | def test_a():⏎  if x:⏎    f()⏎  assert y      | def test_a():⏎  if x:⏎    f()⏎    assert y | 4
          PIONEER | import org.junitpioneer.jupiter.ExpectedToFail;⏎class A { @ExpectedToFail @Test void a() {} } | class A { @Test void a() {} } |
          PIONEER | class A { @ExpectedToFail @Test void a() {} } | class A { @Disabled @Test void a() {} } | 1
          """)
  void onlyMarksTheirImportAndMeaninglessWhitespaceMayChange(
      Framework framework, String before, String after, Integer line) {
    assertThat(
            file(framework, after).firstDifferenceFrom(file(framework, before)).stream()
                .boxed()
                .findFirst()
                .orElse(null))
        .isEqualTo(line);
  }

  @Test
  void aByteOrderMarkLineEndingsAndAnOldEncodingMakeNoDifference() {
    TestFile clean = file(Framework.VITEST, "test.fails(`é⏎`, f)⏎");
    TestFile latin =
        new TestFile("a.js", "it.fails('é', f)".getBytes(ISO_8859_1), Framework.VITEST);

    assertThat(file(Framework.VITEST, "\uFEFFtest(`é\r⏎`, f)\r⏎").firstDifferenceFrom(clean))
        .isEmpty();
    assertThat(latin.without(latin.marks())).isEqualTo("it('é', f)".getBytes(ISO_8859_1));
  }

  @Test
  void aMarkIsNewUnlessTheSameTestHadItBefore() {
    TestFile before = file(Framework.VITEST, "test.fails('old', f); test.fails('gone', f)");
    TestFile now = file(Framework.VITEST, "test.fails('new', f); test.fails('old', f)");

    assertThat(now.marksAddedSince(before)).map(Mark::subject).containsExactly("new");
  }

  @ParameterizedTest
  @EnumSource(Framework.class)
  void noJumbleOfTokensMakesTheReaderThrow(Framework framework) {
    List<String> pieces =
        List.of(
            ("test|.fails|.failing|.each|fails:true|(|)|[|]|{|}|,|,{|'a'|'|\"\"\"|`|${|/|/*|#|\\|⏎|⏎ | |<|@"
                    + "|pytest.mark.xfail|pytestmark=|,marks=|def |class |test_a|from pytest import "
                    + "|@ExpectedToFail |@Test |package |import org.junitpioneer.jupiter.*|;")
                .split("\\|", -1));
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      StringBuilder source = new StringBuilder();
      random.ints(random.nextInt(12), 0, pieces.size()).forEach(n -> source.append(pieces.get(n)));

      assertThatCode(
              () -> {
                TestFile file = file(framework, source.toString());
                file.without(file.marks());
                assertThat(file.firstDifferenceFrom(file)).isEmpty();
              })
          .as(source::toString)
          .doesNotThrowAnyException();
    }
  }

  private static TestFile file(Framework framework, String source) {
    return new TestFile("a.x", source.replace('⏎', '\n').getBytes(UTF_8), framework);
  }
}
