package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KotlinTest {
  private static final String CORE = "src/main/kotlin/app/core/Order.kt";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .write(
                "src/main/kotlin/app/web/in/things.kt",
                """
                @file:JvmName("Pages")
                package app.web.`in`

                data class Page(val title: String) { fun member() = 1 }
                fun interface Handler { fun handle() }
                typealias Title = String
                const val LIMIT = 1
                fun render() = Page::class
                inline fun <T : (Int) -> Unit> List<T>?.second() = 2
                private fun hidden() = 0
                """)
            .write(CORE, "package app.core")
            .write("src/main/kotlin/app/web/Web.kt", "package app.web")
            .rules("'app-core': {'mayUse': []}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import app.web.`in`.Page as View",
        "import app.web.`in`.Handler; val x = 1",
        "import app.web.`in`.Title",
        "import app.web.`in`.LIMIT",
        "import app.web.`in`.render",
        "import app.web.`in`.second",
        "import app.web.`in`.Page.Companion.of",
        "import app.web.`in`.*\nval x = listOf<Map>().second()",
        "import app.web.`in`.*\nsealed interface Route { object Page : Route }\nfun show(all: List<Page>) = 1",
        "import app.web.`in`.*\nclass A { fun render() = 1 }\nval x = render()",
        "import app.web.`in`.*\nfun a(render: () -> Unit) = 1\nfun b() = render()",
        "import app.web.`in`.*\nfun Page() = 1\nval x: Page = y",
        "val x = app.web.`in`.render()",
        "val x = 0..app.web.`in`.LIMIT",
        "val c = '\"'; val x = \"a ${ mapOf(1 to \"}\")[app.web.`in`.LIMIT] } b\""
      })
  void aForbiddenUseIsFoundAtItsLine(String code) throws Exception {
    project.write(CORE, "\uFEFF@file:Suppress(\"package x\")\r\npackage app.core\r\n" + code);

    assertThat(project.breaches()).containsExactly("may-use Order.kt:3");
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void commentsStringsAndWhatIsNotDeclaredAtTheTopLevelAreNotUses() throws Exception {
    project.write(
        CORE,
        """
        package app.core
        import app.web.`in`.*
        /* /* nested */ import app.web.`in`.Page */
        val a = \"""
        import app.web.`in`.Page
        \\\"""
        val b = "\\${app.web.`in`.LIMIT}" + $$"${app.web.`in`.LIMIT}"
        class Route(val page: Page) { class Page; fun f() = LIMIT; companion object { val LIMIT = 1 } }
        fun draw(render: () -> Unit) { render() }
        val c: Library = hidden().member()
        """);

    assertThat(project.breaches()).isEmpty();
    assertThat(project.notes()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"app.web.in.Page", "static app.web.in.Pages.render", "app.web.WebKt"})
  void javaReachesKotlinsTypesAndFileClasses(String name) throws Exception {
    assertThat(project.type("app.core.Cart", name).breaches())
        .containsExactly("may-use Cart.java:2");
  }

  @Test
  void aFileThatCannotBeSplitIsNamed() throws Exception {
    project.write(CORE, "package app.core\n/* open");

    assertThat(project.notes()).singleElement().asString().contains(CORE, "line 2: a comment");
  }

  @Test
  void foldersMayLeaveOutThePackagesCommonPrefix(@TempDir Path folder) throws Exception {
    Project flat =
        new Project(folder)
            .write("src/main/kotlin/App.kt", "package com.acme.shop\nimport com.acme.shop.tax.Rate")
            .write("src/main/kotlin/tax/Rate.kt", "package com.acme.shop.tax\nclass Rate");

    assertThat(flat.architecture().body()).contains("`shop` uses `shop-tax`.");
  }
}
