package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.hooks.BriefHook;
import dev.phaxkit.layers.hooks.Orientation;
import dev.phaxkit.schemas.brief.BriefReport;
import dev.phaxkit.schemas.brief.BriefRequest;
import dev.phaxkit.schemas.orient.OrientRow;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResolutionTest {
  private static final String MAIN = "app/src/main/java/shop/app/Main.java";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .gradle("app", "aws", "core")
            .write(MAIN, "package shop.app;")
            .typeIn("core/src/main/java/", "shop.store.Store")
            .typeIn("aws/src/main/java/", "shop.store.S3Store")
            .typeIn("aws/src/main/java/", "org.slf4j.Shim")
            .rules("'app': {'mayUse': ['core']}");
  }

  private List<String> breachesOf(String code) throws Exception {
    return project.write(MAIN, "package shop.app;\n" + code).breaches();
  }

  @Test
  void aWildcardOfASharedPackageUsesOnlyThePartsWhoseTypesAreNamed() throws Exception {
    assertThat(breachesOf("import shop.store.*; class Main { Store s; }")).isEmpty();
    assertThat(
            breachesOf("import shop.store.*; class Main { Store s; class S3Store {} S3Store t; }"))
        .isEmpty();
    assertThat(breachesOf("import shop.store.*; class Main { Store s = S3Store.open(); }"))
        .containsExactly("may-use Main.java:2");
  }

  @Test
  void aLibrarysTypeInAPartsPackageIsNoUseOfThatPart() throws Exception {
    assertThat(breachesOf("import org.slf4j.*; class Main { Logger log; }")).isEmpty();
    assertThat(breachesOf("import org.slf4j.Logger; class Main {}")).isEmpty();
    assertThat(project.notes())
        .singleElement()
        .asString()
        .contains("org.slf4j.Logger", "generates it in aws");
  }

  @Test
  void aUseWithinASharedPackageNeedsNoImportAndMakesNoFalseCycle() throws Exception {
    project
        .write(
            "aws/src/main/java/shop/store/S3Store.java",
            "package shop.store;\nclass S3Store implements Store {}")
        .write(
            "core/src/main/java/shop/util/Log.java",
            "package shop.util; import shop.store.*; class Log { Store s; }");
    assertThat(project.breaches()).isEmpty();

    assertThat(project.rules("'aws': {'mayUse': []}").breaches())
        .containsExactly("may-use S3Store.java:2");
  }

  @Test
  void ofSeveralCopiesOfATypeTheOneThatBreaksNoRuleIsMeant() throws Exception {
    project.typeIn("aws/src/main/java/", "shop.store.Store", "shop.app.Main");
    assertThat(breachesOf("import shop.store.Store; class Main {}")).isEmpty();
    assertThat(project.rules("").breaches()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Main { S3Store a; interface Route { record S3Store() {} } }",
        "class Main { <S3Store> void f(S3Store a) {} S3Store b; }",
        "class Box<S3Store> {} class Main { Object a = S3Store.open(); }",
        "class Main { enum Kind { S3Store } Object a = new S3Store(); }",
        "class Main { S3Store S3Store; }"
      })
  void aNameOfTheFilesOwnHidesAnImportedOneOnlyInItsScope(String code) throws Exception {
    assertThat(breachesOf("import shop.store.*; " + code)).containsExactly("may-use Main.java:2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Main<A, S3Store extends A> { S3Store a; }",
        "class Main { public <S3Store> S3Store f(@A({1}) S3Store a) { S3Store b; } }",
        "class Main { Object a = S3Store.length(); static final String S3Store = null; }",
        "enum Main { A, @B(1) S3Store; int f() { switch (this) { case S3Store: return 1; } } }"
      })
  void withinThatScopeItIsNoUse(String code) throws Exception {
    assertThat(breachesOf("import shop.store.*; " + code)).isEmpty();
  }

  @Test
  void aModuleImportOpensWhatTheModuleExportsOrPassesOn() throws Exception {
    project
        .write("aws/src/main/java/module-info.java", "module cloud { exports shop.store; }")
        .write(
            "core/src/main/java/module-info.java",
            "open module base { requires transitive cloud; }");

    assertThat(breachesOf("import module cloud; class Main { S3Store s; }"))
        .containsExactly("may-use Main.java:2");
    assertThat(breachesOf("import module base; class Main { S3Store s; }"))
        .containsExactly("may-use Main.java:2");
    assertThat(breachesOf("import module java.base; class Main { S3Store s; }")).isEmpty();
  }

  @Test
  void aSecondTypeInAFileIsKnown() throws Exception {
    project.write(
        "aws/src/main/java/shop/app/One.java", "package shop.app; class One {} class Two {}");

    assertThat(breachesOf("class Main { Two two; }")).containsExactly("may-use Main.java:2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      import org.spring.web.Bean; class Main { org.spring.web.Bean b; } | 1
      import static org.spring.Bean.*; class Main {}                     | 1
      import org.spring.*; class Main {}                                 | 1
      @org.spring.Bean class Main { java.sql.Date d; }                   | 2
      import module java.sql; class Main { Connection c; }               | 1
      import module java.base; class Main { Date d; }                    | 1
      import module java.base; class Main { List<String> d; }            | 0
      import java.util.*; class Main { Date d; }                         | 1
      import java.util.*; import java.util.DateLike; class Main {}       | 0
      import org.springfox.Bean; import com.org.spring.B; class Main {}  | 0
      """)
  void mayNotImportForbidsPrefixesByWholeSegments(String code, int count) throws Exception {
    project.rules("'app': {'mayNotImport': ['org.spring', 'java.sql', 'java.util.Date']}");

    assertThat(breachesOf(code))
        .isEqualTo(Collections.nCopies(count, "may-not-import Main.java:2"));
  }

  @Test
  void anAgentIsToldOfMayNotImportBeforeItBreaksIt() throws Exception {
    project.rules("'app': {'mayNotImport': ['org.spring']}");
    String rule = "app may not import org.spring";

    assertThat(project.architecture().body()).contains(rule);
    assertThat(Orientation.index(project.repository(), List.of(MAIN)))
        .extracting(OrientRow::title)
        .contains(rule);
    assertThat(BriefHook.report(project.repository(), BriefRequest.of(MAIN)).rules())
        .extracting(BriefReport.Rule::rule)
        .contains(rule);
  }
}
