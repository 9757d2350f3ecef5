package dev.phaxkit.phax.init;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.Terminal;
import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.config.Command;
import dev.phaxkit.core.config.Config;
import dev.phaxkit.core.config.ConfigFiles;
import dev.phaxkit.core.config.GateStep;
import dev.phaxkit.core.config.ShellSyntax;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FirstConfigTest {
  private static final String TESTED = "{\"scripts\":{\"test\":\"jest\"}}";

  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private TestTree tree;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    tree = TestTree.repository(folder);
  }

  /**
   * Write files given as {@code name} or {@code name=text}, separated by semicolons, and run init.
   */
  private Config init(String files) throws IOException {
    for (String file : files.split("; ", -1)) {
      String[] nameAndText = file.split("=", 2);
      String text =
          nameAndText.length > 1 ? nameAndText[1] : file.endsWith("package.json") ? TESTED : "";
      tree.write(nameAndText[0], text.replace("~", "\n"));
    }
    FirstConfig.write(tree.workspace(), new Terminal(output, output));
    Config config = ConfigFiles.load(tree.workspace(), null);
    List<Command> commands = new ArrayList<>(config.setup());
    config.gateSteps().forEach(step -> commands.add(step.command()));
    assertThat(commands).allMatch(command -> ShellSyntax.in(command).isEmpty());
    return config;
  }

  private void workflow(String jobs) throws IOException {
    tree.write(".github/workflows/ci.yml", "on: [push]\njobs:\n" + jobs.indent(2));
  }

  /**
   * Return the steps' commands, less phax-layers, and with the start of the other providers'
   * shortened.
   */
  private static List<String> steps(Config config) {
    return config.gateSteps().stream()
        .map(
            step ->
                step.command()
                    .text()
                    .replace(KnownTool.SARIF, "SARIF")
                    .replace(KnownTool.JUNIT, "JUNIT"))
        .filter(command -> !command.startsWith("phax-layers"))
        .toList();
  }

  private String said() {
    return output.toString(UTF_8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      package.json; package-lock.json                  | npm ci | npm test
      package.json; package-lock.json; .gitignore=*-lock.json | npm install --no-package-lock | npm test
      package.json; pnpm-lock.yaml                     | pnpm install --frozen-lockfile | pnpm test
      package.json; yarn.lock                          | yarn install --frozen-lockfile | yarn test
      package.json; yarn.lock=__metadata:              | yarn install --immutable | yarn test
      package.json; bun.lock                           | bun install --frozen-lockfile | bun run test
      web/package.json={"dependencies":{"a":"1"}}; web/bun.lock; web/a.test.ts | bun install --cwd web --frozen-lockfile | sh .phax/in-folder.sh web env CI=true bun test
      package.json={"packageManager":"pnpm@9.0.0","scripts":{"test":"a"}} | pnpm install --no-lockfile | pnpm test
      pom.xml=<!-- maven-pmd-plugin</artifactId> -->   | mvn -B -q test-compile | JUNIT -- mvn -B -q test
      pom.xml=<module>a</module> maven-failsafe-plugin; a/pom.xml; mvnw | sh mvnw -B -q test-compile | JUNIT -- sh mvnw -B -q verify
      settings.gradle.kts; app/build.gradle.kts        | gradle --console=plain testClasses | gradle --console=plain check
      Cargo.toml=[workspace]~exclude=["b"]; a/Cargo.toml; b/Cargo.toml | cargo fetch, sh .phax/in-folder.sh b cargo fetch | cargo test --workspace, sh .phax/in-folder.sh b cargo test --workspace
      uv.lock; pyproject.toml=[dependency-groups]~dev = ["pytest>=8"] | uv sync --locked | JUNIT -- uv run pytest -p no:cacheprovider --junitxml={report}
      uv.lock; pyproject.toml=[dependency-groups]~ci = ["pytest"] | uv sync --locked | JUNIT -- uv run --group ci pytest -p no:cacheprovider --junitxml={report}
      pyproject.toml=[tool.uv]; tests/test_a.py        | uv sync | JUNIT -- uv run --with pytest pytest -p no:cacheprovider --junitxml={report}
      api/poetry.lock; api/pyproject.toml; api/test_a.py | poetry -C api install | JUNIT --in api -- poetry run pytest -p no:cacheprovider --junitxml={report}
      uv.lock; pyproject.toml=[tool.uv.workspace]~members = ["a"]~[dependency-groups]~ci = ["pytest"]; a/pyproject.toml; a/test_a.py | uv sync --locked --all-packages | JUNIT --in a -- uv run --all-packages --group ci pytest -p no:cacheprovider --junitxml={report}
      poetry.lock; pyproject.toml=[tool.poetry.group.ci.dependencies]~pytest = "*" | poetry install --with ci | JUNIT -- poetry run pytest -p no:cacheprovider --junitxml={report}
      pdm.lock; pyproject.toml=[project.optional-dependencies]~ci = ["pytest"] | pdm install --check -G ci | JUNIT -- pdm run pytest -p no:cacheprovider --junitxml={report}
      pytest.ini; src/till/a.py                        | '' | JUNIT -- env PYTHONPATH=src python3 -m pytest -p no:cacheprovider --junitxml={report}
      manage.py; shop/tests.py                         | '' | python3 manage.py test --noinput
      package.json; apps/web/client/package.json; examples/a/package.json | npm install --no-package-lock, npm --prefix apps/web/client install --no-package-lock | npm test, npm --prefix apps/web/client test
      Makefile=test:~\t./run-tests                     | '' | make test
      """)
  void eachProjectGivesItsSetupAndItsTests(String files, String setup, String tests)
      throws IOException {
    Config config = init(files);

    assertThat(config.setup().stream().map(Command::text).collect(joining(", "))).isEqualTo(setup);
    assertThat(String.join(", ", steps(config))).isEqualTo(tests);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "test":"ng test"                     | npm test -- --watch=false
      "test":"ng test --watch=false"       | node_modules/.bin/ng test --watch=false
      "test":"react-scripts test"          | env CI=true npm test -- --watchAll=false
      "test":"jest --watchAll"             | node_modules/.bin/jest
      "test":"vitest"                      | JUNIT -- npm test -- --run --reporter=default --reporter=junit --outputFile.junit={report}
      "test":"node seed.js && vitest"      | env CI=true npm test
      "test":"mocha","pretest":"tsc"       | npm test
      "test":"npm run lint && mocha a","lint":"xo" | npm run lint, node_modules/.bin/mocha a --forbid-only
      "lint":"eslint . --ext .js,.jsx"     | SARIF --findings-exit 1 -- npm run lint -- -f ./.phax/eslint-sarif.cjs --ignore-pattern .phax/eslint-sarif.cjs
      "lint":"eslint --fix src"            | SARIF -- node_modules/.bin/eslint src -f ./.phax/eslint-sarif.cjs --ignore-pattern .phax/eslint-sarif.cjs
      "format":"prettier --write src"      | SARIF --format files -- node_modules/.bin/prettier src --list-different
      "format:check":"prettier -c *.md"    | npm run format:check
      "test":"a","build":"b","typecheck":"c","lint":"d","fmt:check":"e" | npm run fmt:check, npm run lint, npm run typecheck, npm run build, npm test
      "build":"tsc -p lib","typecheck":"tsc" | SARIF --format tsc --findings-exit 1 --findings-exit 2 -- npm run typecheck, npm run build
      "test":"playwright test"             | ''
      "test":"nodemon run.js"              | ''
      """)
  void aScriptBecomesStepsThatEndByThemselvesAndEditNothing(String scripts, String steps)
      throws IOException {
    assertThat(String.join(", ", steps(init("package.json={\"scripts\":{" + scripts + "}}"))))
        .isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      package.json={"devDependencies":{"eslint":"9"}}; eslint.config.mjs | node_modules/.bin/eslint . -f ./.phax/eslint-sarif.cjs
      package.json={"devDependencies":{"eslint":"8","@microsoft/eslint-formatter-sarif":"3"}}; .eslintrc; a.jsx | eslint . --ext .js,.jsx -f @microsoft/eslint-formatter-sarif
      web/package.json={"devDependencies":{"eslint":"9"}}; web/eslint.config.js | --in web -- node_modules/.bin/eslint . -f ../.phax/eslint-sarif.cjs
      package.json={"devDependencies":{"@biomejs/biome":"2.4"}}; biome.json; yarn.lock; .yarnrc.yml | -- yarn run -B biome lint --reporter=sarif
      package.json={"devDependencies":{"typescript":"5"}}; tsconfig.json; a.ts | --format tsc -- node_modules/.bin/tsc --noEmit
      package.json={"devDependencies":{"typescript":"5"}}; tsconfig.json={"references":[]}; a.ts | tsc -b
      pyproject.toml=[tool.ruff.lint]; conftest.py | -- ruff check --no-fix
      setup.cfg=[mypy]; src/a.py | --format gnu -- mypy src
      pom.xml=<artifactId>maven-checkstyle-plugin</artifactId> | -q checkstyle:checkstyle -D
      pom.xml=<module>a</module><artifactId>maven-checkstyle-plugin</artifactId> | test-compile checkstyle:checkstyle -D
      pom.xml=<artifactId>maven-pmd-plugin</artifactId><execution><id>own</id><rulesets></execution> | pmd:pmd@own -D
      go.mod; a.go; .golangci.yml=version: "2" | --output.sarif.path=stdout
      api/go.mod; api/a.go; .golangci.yml      | --in api -- golangci-lint run --max-same-issues=0 --max-issues-per-linter=0 --out-format=sarif
      Cargo.toml; clippy.toml | --format gnu -- cargo clippy --workspace --all-targets -q --message-format short
      """)
  void aConfiguredToolGoesThroughPhaxSarif(String files, String words) throws IOException {
    assertThat(init(files).gateSteps())
        .filteredOn(step -> step.command().text().contains(words))
        .singleElement()
        .matches(
            step ->
                step.command().text().startsWith(KnownTool.SARIF)
                    && step.output() == GateStep.Output.GATE_REPORT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      package-lock.json={"packages":{"node_modules/@biomejs/biome": {~ "version": "%s"}}}
      pnpm-lock.yaml=packages:~  '@biomejs/biome@%s':
      yarn.lock="@biomejs/biome@^2.0.0":~  version "%s"
      yarn.lock="@biomejs/biome@npm:^2.0.0":~  version: %s
      bun.lock={"@biomejs/biome": ["@biomejs/biome@%s", ""]}
      """)
  void theLockedVersionDecidesTheFlags(String lockfile) throws IOException {
    String project =
        "package.json={\"devDependencies\":{\"@biomejs/biome\":\"^2.0.0\"}}; biome.json; ";

    assertThat(steps(init(project + lockfile.replace("%s", "2.1.2"))))
        .containsExactly("node_modules/.bin/biome lint");
    Files.delete(tree.root().resolve("phax.json"));
    assertThat(steps(init(project + lockfile.replace("%s", "2.10.0"))))
        .containsExactly("SARIF -- node_modules/.bin/biome lint --reporter=sarif");
  }

  @Test
  void aWorkspaceIsInstalledOnceAndBuiltInOrderBeforeWhatReadsTheBuild() throws IOException {
    String scripts = "\"scripts\":{\"build\":\"make-it\",\"lint\":\"lint-it\"}}";

    Config config =
        init(
            "package.json={\"scripts\":{\"test\":\"pnpm -r test\"}}; pnpm-workspace.yaml=packages: [p/*]; pnpm-lock.yaml"
                + ("; p/a/package.json={\"dependencies\":{\"b\":\"1\"}," + scripts)
                + ("; p/b/package.json={\"name\":\"b\"," + scripts)
                + "; p/c/package.json");

    assertThat(config.setup()).hasSize(1);
    assertThat(steps(config))
        .containsExactly(
            "pnpm --dir p/b run build",
            "pnpm --dir p/a run build",
            "pnpm --dir p/b run lint",
            "pnpm --dir p/a run lint",
            "pnpm test");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      pnpm -r test                          | ``
      bun run --filter '*' test             | ``
      pnpm --filter './p/*' test            | ``
      own-runner                            | a b
      pnpm -r build && own-runner           | a b
      pnpm --filter @x/a test               | b
      pnpm --filter '!@x/a' test            | a
      npm test -w p/b                       | a
      turbo run test --filter=@x/b          | a
      turbo run test --affected             | a b
      pnpm --filter '[origin/main]' test    | a b
      """)
  void aMemberThatTheRootsScriptDoesNotReachGetsItsOwnStep(String script, String left)
      throws IOException {
    String member =
        "; p/%s/package.json={\"name\":\"@x/%1$s\",\"scripts\":{\"build\":\"b\",\"test\":\"t\"}}";

    Config config =
        init(
            "package.json={\"workspaces\":[\"p/*\"],\"scripts\":{\"test\":\""
                + script
                + "\"}}"
                + member.formatted("a")
                + member.formatted("b"));

    assertThat(
            steps(config).stream()
                .filter(step -> step.matches("npm --prefix p/. test"))
                .map(step -> step.replaceAll(".*/| test", ""))
                .collect(joining(" ")))
        .isEqualTo(left);
  }

  @Test
  void aRootScriptThatRepeatsWhatCiRunsGetsNoSecondStep() throws IOException {
    workflow("a: {steps: [{run: pnpm -r test}]}");

    assertThat(
            steps(
                init(
                    "package.json={\"scripts\":{\"test\":\"pnpm -r test\"}}; pnpm-workspace.yaml=packages: [a]; a/package.json")))
        .containsExactly("pnpm -r test");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      pnpm-lock.yaml        | typescript | pnpm exec
      bun.lock              | typescript | bunx --no-install
      yarn.lock             | typescript | yarn exec --
      yarn.lock=__metadata: | typescript | yarn run -B
      yarn.lock=__metadata: | other      | yarn run -T -B
      """)
  void aMembersTypesAreCheckedThoughTheRootChecksItsOwn(
      String lockfile, String dependency, String launcher) throws IOException {
    Config config =
        init(
            lockfile
                + "; package.json={\"workspaces\":[\"a\"],\"scripts\":{\"typecheck\":\"tsc\"},\"devDependencies\":{\"typescript\":\"5\"}}"
                + ("; a/package.json={\"devDependencies\":{\"" + dependency + "\":\"5\"}}")
                + "; a/tsconfig.json; a/a.ts");

    assertThat(steps(config))
        .hasSize(2)
        .endsWith("SARIF --format tsc --in a -- " + launcher + " tsc --noEmit");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cargo test -- --nocapture | cargo test --workspace -- --nocapture
      cargo test --all          | cargo test --all
      cargo test -p a           | cargo test -p a, cargo test --workspace
      cargo fmt -- --check      | cargo fmt --check --all, cargo test --workspace
      """)
  void everyCrateOfAWorkspaceIsCheckedThoughCiTakesSome(String command, String steps)
      throws IOException {
    workflow("a: {steps: [{run: " + command + "}]}");

    assertThat(String.join(", ", steps(init("Cargo.toml=[package]~[workspace]; a/Cargo.toml"))))
        .isEqualTo(steps);
  }

  @Test
  void eachGoModuleIsGatedWithTheFlagsOfCisLoop() throws IOException {
    workflow(
        """
        test:
          steps:
            - run: for m in . kit; do (cd $m && go test -race -v ./...); done
            - run: go test -fuzz=FuzzAll .
        """);

    assertThat(
            steps(
                init(
                    "go.work=use (~.~./kit~); go.mod; a.go; kit/go.mod; kit/a.go; old/go.mod; old/a.go")))
        .containsExactly(
            "SARIF --format files -- gofmt -l .",
            "SARIF --format gnu -- go vet ./...",
            "SARIF --format gnu --in kit -- go vet ./...",
            "SARIF --format gnu --in old -- env GOWORK=off go vet ./...",
            "go test -race ./...",
            "go -C kit test -race ./...",
            "env GOWORK=off go -C old test -race ./...");
    assertThat(said())
        .contains(
            "No step runs these checks of .github/workflows/ci.yml: `go test -fuzz=FuzzAll .`.");
  }

  @Test
  void whatCiRunsIsGatedOrElseNamed() throws IOException {
    workflow(
        """
        checks:
          steps:
            - uses: actions/checkout@v4
            - uses: crate-ci/typos@v1
            - run: |
                npm ci  # installs
                npm run test:ci -- --coverage
                npm run check:licences && npm run release
                ./scripts/lint-sql.sh
                shellcheck scripts/*.sh
            - run: npm run lint:soon
              continue-on-error: true
        database:
          services: {db: {image: postgres}}
          steps:
            - run: npm run test:db
        """);
    tree.write(
        ".github/workflows/night.yml",
        "on: schedule\njobs: {a: {steps: [{run: npm run lint:soon}]}}");
    String scripts =
        "\"test\":\"a\",\"test:ci\":\"b\",\"check:licences\":\"c\",\"release\":\"d\",\"lint:soon\":\"e\",\"test:db\":\"f\"";

    assertThat(steps(init("package.json={\"scripts\":{" + scripts + "}}; scripts/lint-sql.sh")))
        .containsExactly("npm run check:licences", "./scripts/lint-sql.sh", "npm run test:ci");
    assertThat(said())
        .contains(
            "ci.yml: `crate-ci/typos` (its code is in another repository), `shellcheck scripts/*.sh`,"
                + " `npm run test:db` (its job has services).\n");
  }

  @Test
  void makeToxAndPreCommitGiveAToolItsArguments() throws IOException {
    workflow("all: {steps: [{run: make types}, {run: tox -e unit}]}");
    tree.write(
        "Makefile",
        "CODE := till\r\ntypes: lint\r\n\t@mypy --strict $(CODE)\r\nlint:\r\n\t./own-linter\r\n");
    tree.write(
        "tox.ini",
        "[testenv:unit]\ndeps = pytest\ncommands =\n  pytest --cov=till -W error {posargs:tests}\n");
    tree.write(
        ".pre-commit-config.yaml",
        """
        repos:
          - repo: ../ruff-pre-commit
            rev: v0.16.1
            hooks: [{id: ruff, args: [--fix, --preview]}, {id: ruff-format}, {id: check-yaml}]
        """);

    assertThat(steps(init("pyproject.toml=\uFEFF[project]")))
        .containsExactly(
            "SARIF -- ruff format --check --no-cache --output-format sarif",
            "SARIF -- ruff check --preview --no-fix --no-cache --output-format sarif",
            "make lint",
            "SARIF --format gnu -- mypy --strict till",
            "JUNIT -- python3 -m pytest -W error tests -p no:cacheprovider --junitxml={report}");
    assertThat(said())
        .contains("No step runs these checks of .pre-commit-config.yaml: `check-yaml`.")
        .doesNotContain("ci.yml");
  }

  @Test
  void mavenGetsCisPhaseProfileAndGoals() throws IOException {
    workflow(
        "a: {steps: [{run: 'mvn -B -Pstrict clean install'}, {run: 'mvn spotbugs:check'}, {run: 'mvn -Pdb test'}]}");

    assertThat(steps(init("pom.xml")))
        .containsExactly("mvn -B -q spotbugs:check", "JUNIT -- mvn -B -q verify -Pstrict");
    assertThat(said()).contains("ci.yml: `mvn -Pdb test`.");
  }

  @Test
  void whatIsPassedOverOrCannotBeReadIsNamed() throws IOException {
    init(
        "package.json; test/data/package.json={; my app/package.json; .github/workflows/a.yml=a: [; Jenkinsfile");

    assertThat(said())
        .contains(
            "test data: test/data/package.json",
            "\"my app\" has no step",
            "a.yml is not valid YAML",
            "Jenkinsfile was not read");
  }

  @Test
  void theProjectsFormatterHasNoQuarrelWithTheNewFiles() throws IOException {
    init("package.json={~\t\"prettier\":{},\"devDependencies\":{\"prettier\":\"3\"}}");

    assertThat(tree.root().resolve("phax.json"))
        .content()
        .contains("\n\t\t\"setup\": [\"npm install --no-package-lock\"]\n");
    assertThat(tree.root().resolve(".prettierignore"))
        .hasContent("/phax*.json\n/.phax/\n/.phax-context/\n");
  }

  @Test
  void productionCodeGetsPhaxLayersFirstWithRulesThatTolerateWhatIsThere() throws IOException {
    tree.executable("gradlew", "");

    assertThat(init("build.gradle; app/src/main/kotlin/test/A.kt").gateSteps())
        .extracting(step -> step.command().text())
        .containsExactly("phax-layers gate-report", "./gradlew --console=plain check");
    assertThat(tree.root().resolve("phax-layers.json"))
        .content()
        .contains("\"tolerate\": \"existing\"");
  }

  @Test
  void codeThatIsOnlyTestsOrIsRustGetsNoPhaxLayers() throws IOException {
    assertThat(
            init("pom.xml; src/test/java/ATest.java; Cargo.toml; src/lib.rs")
                .hook(Hooks.ARCHITECTURE))
        .isEmpty();
  }

  @Test
  void whatExistsIsKeptAndTheLocalConfigIsIgnoredOnALineOfItsOwn() throws IOException {
    init("src/A.java; phax-layers.json=mine; .gitignore=a\r\nb");

    assertThat(tree.root().resolve("phax-layers.json")).hasContent("mine");
    assertThat(Files.readString(tree.root().resolve(".gitignore")))
        .isEqualTo("a\r\nb\r\nphax.local.json\r\n");
  }

  @Test
  void anExistingConfigIsNeverChangedEvenIfItIsBroken() {
    assertThatThrownBy(() -> init("pom.xml; phax.json={")).hasMessageContaining("phax.json exists");

    assertThat(tree.root().resolve("phax.json")).hasContent("{");
    assertThat(tree.root().resolve(".gitignore")).doesNotExist();
  }

  @Test
  void aBrokenManifestIsNamedAndNothingIsWritten() {
    assertThatThrownBy(() -> init("package.json={,}"))
        .hasMessageContaining("package.json is not valid JSON");

    assertThat(tree.root().resolve("phax.json")).doesNotExist();
  }

  @Test
  void whatWouldGoWrongLaterIsSaidNow() throws IOException {
    String manifest =
        "\uFEFF{\"scripts\":{\"test\":\"echo no test specified\"},\"dependencies\":{\"a\":\"1\"}}";

    assertThat(steps(init("package.json=" + manifest + "; .eslintrc.json"))).isEmpty();

    assertThat(said())
        .contains(
            "has no test script",
            "does not install it",
            "git does not ignore node_modules/",
            "Next, add a gate step");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "package.json; src/a.ts",
        "web/package.json; web/a.js",
        "setup.py; till/a.py",
        "go.mod; a.go"
      })
  void theOtherLanguagesThatItReadsGetPhaxLayersToo(String files) throws IOException {
    assertThat(init(files).hook(Hooks.ARCHITECTURE)).isPresent();
    assertThat(tree.root().resolve("phax-layers.json")).content().contains("\"version\": 2");
  }

  @Test
  void biomeIsKeptFromWhatPhaxLeavesInAWorktree() throws IOException {
    String manifest =
        "{\"scripts\":{\"lint\":\"biome ci\"},\"devDependencies\":{\"@biomejs/biome\":\"2.1.2\"}}";

    assertThat(steps(init("biome.json; package.json=" + manifest)))
        .containsExactly(
            "npm run lint -- --vcs-enabled=true --vcs-client-kind=git --vcs-use-ignore-file=true");
    assertThat(tree.root().resolve(".gitignore")).content().contains("/.phax-context/\n");
  }
}
