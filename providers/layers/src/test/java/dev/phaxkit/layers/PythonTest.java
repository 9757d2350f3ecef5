package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PythonTest {
  private static final String USER = "src/shop/core/order.py";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .write("pyproject.toml", "\uFEFF[project]\r\nname = 'shop'\r\n")
            .touch(USER, "src/shop/__init__.py", "src/shop/db/__init__.py", "src/shop/db/rows.py");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "import os, shop.db.rows as rows",
        "from shop import db",
        "from shop.db import (  # rows\r\n  Row,\r\n)",
        "from .. import db",
        "from..db.rows import*",
        "if TYPE_CHECKING: from shop.db \\\r\n import Row",
        "def f(): x = f'{a['b']:>3}'; import shop.db",
        "importlib.import_module('shop.db')"
      })
  void aForbiddenUseIsFoundAtItsLineHoweverItIsWritten(String code) throws Exception {
    project
        .rules("'shop-core': {'mayUse': []}")
        .write(USER, "\uFEFF'''import shop.db\r\n'''\r\n" + code);

    assertThat(project.breaches()).containsExactly("may-use order.py:3");
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void anImportedNameIsASubmoduleIfThereIsOne() throws Exception {
    assertThat(project.targetsOf(USER, "from shop.db import rows, connect"))
        .containsExactly("src/shop/db/rows.py", "src/shop/db/__init__.py");
  }

  @Test
  void aFolderNeedsNoInitFileButThenLosesToALibraryOfItsName() throws Exception {
    project.touch("src/acme/tax/rate.py", "docker/entry.py");

    assertThat(
            project.targetsOf(
                USER, "import docker, acme.cloud, shopping\nfrom acme.tax import rate"))
        .containsExactly("src/acme/tax/rate.py");
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void aModuleWithAStandardNameIsOursOnlyAtASourceRoot() throws Exception {
    project.touch("src/shop/core/logging.py", "src/queue/__init__.py", "scripts/json.py");

    assertThat(project.targetsOf(USER, "import logging, queue, json"))
        .containsExactly("src/queue/__init__.py");
    assertThat(project.targetsOf("scripts/run.py", "import json"))
        .containsExactly("scripts/json.py");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      pyproject.toml | tool.setuptools.package-dir = { '' = 'lib' }
      pyproject.toml | tool.setuptools.packages.find.where = ['lib']
      pyproject.toml | tool.poetry.packages = [{ include = 'tax', from = 'lib' }]
      pyproject.toml | tool.hatch.build.targets.wheel.packages = ['lib/tax']
      setup.cfg      | [options]\\npackage_dir =\\n    = lib
      """)
  void aManifestMayNameItsSourceRoot(String file, String text) throws Exception {
    project.write("tax/" + file, text.replace("\\n", "\n")).touch("tax/lib/tax/rate.py");

    assertThat(project.targetsOf(USER, "import tax.rate")).containsExactly("tax/lib/tax/rate.py");
  }

  @Test
  void ofTwoProjectsWithOnePackageTheOwnOrTheDeclaredOneIsMeant() throws Exception {
    project
        .write("pyproject.toml", "[tool.uv.workspace]\nmembers = ['apps/*']")
        .write("apps/a/pyproject.toml", "project.name = 'a'")
        .write(
            "apps/b/pyproject.toml", "project = { name = 'Shop.B', description = 'The second.' }")
        .write("apps/c/pyproject.toml", "project.dependencies = ['shop-b>=1']")
        .touch("apps/a/app/__init__.py", "apps/b/app/__init__.py", "apps/a/secrets.py");

    assertThat(project.targetsOf("apps/b/main.py", "import app, secrets"))
        .containsExactly("apps/b/app/__init__.py");
    assertThat(project.targetsOf("apps/c/main.py", "import app"))
        .containsExactly("apps/b/app/__init__.py");
    assertThat(project.ids("apps")).containsExactly("apps-a", "apps-b", "apps-c");
    assertThat(project.description("apps-b")).isEqualTo("The second.");
  }

  @Test
  void aMissingModuleOfOursIsNamedAndStillUsesItsPart() throws Exception {
    project.rules("'shop-core': {'mayUse': []}").write(USER, "from shop.db.rows_pb2 import Row");

    assertThat(project.breaches()).containsExactly("may-use order.py:1");
    assertThat(project.notes())
        .singleElement()
        .asString()
        .contains("does not exist (line 1: shop.db.rows_pb2)");
  }

  @Test
  void aBrokenManifestIsNamed() throws Exception {
    assertThat(project.write("pyproject.toml", "[project").notes())
        .singleElement()
        .asString()
        .contains("pyproject.toml", "TOML");
  }

  @ParameterizedTest
  @CsvSource({
    "test_a.py, 0",
    "a_test.py, 0",
    "conftest.py, 0",
    "tests/a.py, 0",
    "test/client.py, 1"
  })
  void testsMayUseAnything(String file, int count) throws Exception {
    assertThat(
            project
                .rules("'shop-core': {'mayUse': []}")
                .write("src/shop/core/" + file, "import shop.db")
                .breaches())
        .hasSize(count);
  }

  @ParameterizedTest
  @CsvSource({
    "import django.db.models, 1",
    "from django import db, 1",
    "from django import http, 0",
    "import django.dbx, 0",
    "from ..db import x, 1"
  })
  void mayNotImportMatchesModulesByWholeSegments(String code, int count) throws Exception {
    project.rules("'shop-core': {'mayNotImport': ['django.db', 'shop.db']}").write(USER, code);

    assertThat(project.breaches()).hasSize(count);
  }

  @Test
  void theMainPackageIsCutIntoItsPackagesWhichTheirDocstringsDescribe() throws Exception {
    project
        .touch("tests/test_a.py", "docs/conf.py")
        .write("src/shop/db/__init__.py", "# Licence\n\n\"\"\"Keep rows\n\nMore.\"\"\"");

    assertThat(project.ids()).containsExactly("docs", "shop", "shop-core", "shop-db", "tests");
    assertThat(project.description("shop-db")).isEqualTo("Keep rows.");
  }
}
