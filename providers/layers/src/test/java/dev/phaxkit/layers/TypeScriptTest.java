package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.layers.tree.Tree;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypeScriptTest {
  private static final String USER = "src/core/order.ts";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .json("package.json", "{'name': 'shop'}")
            .touch(USER, "src/db/index.ts", "src/db/rows.ts");
  }

  private List<String> targets(String user, String imported) throws Exception {
    return project.targetsOf(user, "import '" + imported + "';");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      a.ts     | import type { Row } from '../db';
      a.ts     | export * as db from "../db"
      a.ts     | import db = require('../db');
      a.ts     | type Row = import('../db').Row;
      a.ts     | /// <reference path="../db/index.ts" />
      a.mjs    | const db = await import(`../db`, { with: {} });
      a.cjs    | module.exports = { ...require('../db') };
      a.tsx    | const a = <p>It's {require('../db').name}</p>;
      a.vue    | <template>It's</template><script setup generic="T extends A<B>">import db from '../db'</script>
      a.vue    | <script src="../db/index.ts"></script>
      a.svelte | <!-- <script> --><script lang="ts">import '../db';</script><p>It's</p>
      """)
  void aForbiddenUseIsFoundAtItsLineHoweverItIsWritten(String file, String code) throws Exception {
    project.rules("'core': {'mayUse': []}").write("src/core/" + file, "\uFEFF\r\n\r\n" + code);

    assertThat(project.breaches()).containsExactly("may-use " + file + ":3");
    assertThat(project.notes()).isEmpty();
  }

  @Test
  void anAstroFileImportsInItsFrontMatter() throws Exception {
    assertThat(project.targetsOf("src/core/a.astro", "---\nimport '../db';\n---\n<p>It's</p>"))
        .containsExactly("src/db/index.ts");
  }

  @ParameterizedTest
  @CsvSource({
    "../db/rows.js, src/db/rows.ts",
    "../db/, src/db/index.ts",
    "./../db/rows?raw, src/db/rows.ts",
    "../db/esm.mjs, src/db/esm.mts",
    "../db/user.model, src/db/user.model.tsx",
    "../db/look.css, src/db/look.css",
    "@/db/rows, src/db/rows.ts"
  })
  void aPathFindsItsFileAsTheCompilerDoes(String imported, String file) throws Exception {
    project.touch(file, "src/db/rows.js");

    assertThat(targets(USER, imported)).containsExactly(file);
  }

  @Test
  void pathsComeThroughTheExtendsChainAndStartAtTheFileThatSetsThem() throws Exception {
    project
        .json(
            "config/base.json",
            "\uFEFF// Shared.\n{'compilerOptions': {'paths': {'~/*': ['./none/*', '../src/*'], '~/db/all': ['../src/db'],},},}")
        .json("tsconfig.json", "{'extends': ['@tsconfig/node', './config/base']}");

    assertThat(targets(USER, "~/db/rows")).containsExactly("src/db/rows.ts");
    assertThat(targets(USER, "~/db/all")).containsExactly("src/db/index.ts");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'compilerOptions': {'baseUrl': 'src'}}",
        "{'compilerOptions': {'baseUrl': 'src/db', 'paths': {'db/*': ['*']}}}",
        "{'references': [{'path': './tsconfig.app.json'}]}",
        "{'extends': './tsconfig.json', 'compilerOptions': {'paths': {'*': ['${configDir}/src/*']}}}"
      })
  void theNearestConfigSaysWhereANameLeads(String config) throws Exception {
    project
        .json("tsconfig.json", config)
        .json("tsconfig.app.json", "{'compilerOptions': {'baseUrl': 'src'}}");

    assertThat(targets(USER, "db/rows")).containsExactly("src/db/rows.ts");
    assertThat(targets(USER, "react")).isEmpty();
    assertThat(project.notes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      @shop/db      | src/index.ts | 'main': 'dist/cjs/index.js'
      @shop/db      | src/index.ts | 'exports': {'types': './dist/index.d.ts', 'default': './src/index.ts'}
      @shop/db/rows | src/rows.ts  | 'exports': {'./*': {'import': './dist/*.js'}, './x/*': null}
      @shop/db/rows | src/rows.ts  | 'main': false
      @shop/db/all  | package.json | 'exports': {'./all': './dist/bundle.js'}
      db            | src/index.ts | 'exports': './src/index.ts'
      alias         | src/index.ts | 'exports': './src/index.ts'
      ~#db/rows~    | src/rows.ts  | 'exports': {'./*': './src/*.ts'}
      """)
  void aSiblingIsFoundByNameWithNothingInstalledOrBuilt(String imported, String file, String fields)
      throws Exception {
    project
        .write("pnpm-workspace.yaml", "packages:\n  - 'packages/*'\n")
        .json("packages/db/package.json", "{'name': '@shop/db', " + fields + "}")
        .json(
            "packages/web/package.json",
            "{'dependencies': {'db': 'file:../db', 'alias': 'workspace:@shop/db@*'}, 'imports': {'#db/*': '@shop/db/*'}}")
        .touch("packages/db/src/index.ts", "packages/db/src/rows.ts");

    assertThat(targets("packages/web/page.ts", imported)).containsExactly("packages/db/" + file);
  }

  @Test
  void aConfigMayExtendASiblingsFile() throws Exception {
    project
        .json("config/package.json", "{'name': '@shop/config'}")
        .json("config/base.json", "{'compilerOptions': {'paths': {'db': ['../src/db']}}}")
        .json("tsconfig.json", "{'extends': '@shop/config/base.json'}");

    assertThat(targets(USER, "db")).containsExactly("src/db/index.ts");
  }

  @Test
  void anExampleThatIsNamedAfterALibraryIsNotThatLibrary() throws Exception {
    project
        .json("examples/vue/package.json", "{'name': 'vue', 'dependencies': {'vue': '3'}}")
        .touch("examples/vue/index.js");

    assertThat(targets(USER, "vue")).isEmpty();
  }

  @Test
  void anImportOfNoFileIsNamedAndStillUsesThePartThatItPointsInto() throws Exception {
    project
        .rules("'core': {'mayUse': []}")
        .write(USER, "import '../db/generated/client';\nimport(name);");

    assertThat(project.breaches()).containsExactly("may-use order.ts:1");
    assertThat(project.notes())
        .containsExactlyInAnyOrder(
            USER + " is not checked in full: it imports a name that it computes (line 2)",
            USER
                + " is not checked in full: it imports something that does not exist (line 1: ../db/generated/client)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{'compilerOptions': ", "{'compilerOptions': []}"})
  void aBrokenConfigIsNamed(String config) throws Exception {
    project.json("tsconfig.json", config).write(USER, "import 'db';");

    assertThat(project.notes())
        .singleElement()
        .asString()
        .contains("tsconfig.json", "cannot be read");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"a.test.ts", "a.spec.tsx", "__tests__/a.ts", "test/a.js", "jest.config.js"})
  void aTestMayUseAnythingUntilProductionCodeImportsIt(String test) throws Exception {
    project
        .rules("'core': {'mayUse': []}")
        .write("src/core/" + test, "import '" + (test.contains("/") ? "../" : "") + "../db';");
    assertThat(project.breaches()).isEmpty();

    project.write(USER, "import './" + test + "';");
    assertThat(project.breaches()).containsExactly("may-use " + Tree.name(test) + ":1");
  }

  @ParameterizedTest
  @CsvSource({
    "lodash/fp, 1",
    "lodash.merge, 0",
    "@aws-sdk/client-s3, 1",
    "node:fs/promises, 1",
    "net, 1",
    "./fs, 0"
  })
  void mayNotImportMatchesPackagesByWholeSegments(String imported, int count) throws Exception {
    project
        .rules("'core': {'mayNotImport': ['lodash', '@aws-sdk', 'fs', 'node:net']}")
        .write(USER, "import '" + imported + "';");

    assertThat(project.breaches()).hasSize(count);
  }

  @Test
  void aSingleProjectIsCutIntoItsTopFoldersAndAWorkspaceIntoItsPackages() throws Exception {
    project
        .touch(
            "src/main.ts",
            "scripts/release.js",
            "test/a.test.ts",
            "vite.config.ts",
            "test/app/index.js",
            "node_modules/x/index.js")
        .json("test/app/package.json", "{'name': 'fixture'}");
    assertThat(project.ids()).containsExactly("core", "db", "root", "scripts", "src", "test");

    project
        .json("package.json", "{'workspaces': {'packages': ['libs/*', '!libs/old']}}")
        .json("libs/test/package.json", "{'description': 'Helps tests. More.'}")
        .json("libs/old/package.json", "{}")
        .touch("libs/test/index.ts");
    assertThat(project.ids("libs")).containsExactly("libs-test");
    assertThat(project.description("libs-test")).isEqualTo("Helps tests.");
  }
}
