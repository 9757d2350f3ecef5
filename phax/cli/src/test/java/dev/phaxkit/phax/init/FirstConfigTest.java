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
      tree.write(
          nameAndText[0],
          nameAndText.length > 1 ? nameAndText[1] : file.endsWith("package.json") ? TESTED : "");
    }
    FirstConfig.write(tree.workspace(), new Terminal(output, output));
    Config config = ConfigFiles.load(tree.workspace(), null);
    List<Command> commands = new ArrayList<>(config.setup());
    config.gateSteps().forEach(step -> commands.add(step.command()));
    config.hook(Hooks.BRIEF).ifPresent(brief -> commands.add(brief.command()));
    assertThat(commands).allMatch(command -> ShellSyntax.in(command).isEmpty());
    return config;
  }

  private static List<String> steps(Config config) {
    return config.gateSteps().stream().map(step -> step.command().text()).toList();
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
      package.json={"packageManager":"pnpm@9.0.0","scripts":{"test":"a"}} | pnpm install --no-lockfile | pnpm test
      package.json={"scripts":{"test":"react-scripts test"}}; yarn.lock | yarn install --frozen-lockfile | yarn test --watchAll=false
      pom.xml=<!-- maven-pmd-plugin</artifactId> -->   | mvn -B -q test-compile | mvn -B -q test
      pom.xml; mvnw                                    | sh mvnw -B -q test-compile | sh mvnw -B -q test
      settings.gradle.kts                              | gradle --console=plain testClasses | gradle --console=plain test
      Cargo.toml; Cargo.lock                           | cargo fetch --locked | cargo test --workspace
      go.mod                                           | go mod download | go test ./...
      uv.lock; pyproject.toml=dev = ["pytest>=8"]      | uv sync --locked | uv run pytest
      pyproject.toml=[tool.uv]; tests/test_a.py        | uv sync | uv run --with pytest pytest
      pytest.ini                                       | '' | python3 -m pytest
      go.mod; web/package.json                         | go mod download | go test ./...
      api/go.mod; web/package.json; web/yarn.lock      | go -C api mod download, yarn --cwd web install --frozen-lockfile | go -C api test ./..., yarn --cwd web test
      """)
  void eachBuildToolGivesItsSetupAndItsTests(String files, String setup, String tests)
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
      package.json={"devDependencies":{"eslint":"9"}}; eslint.config.mjs | node_modules/.bin/eslint -f ./.phax/eslint-sarif.cjs
      package.json={"devDependencies":{"eslint":"8","@microsoft/eslint-formatter-sarif":"3"}}; .eslintrc | eslint -f @microsoft/eslint-formatter-sarif .
      package.json={"devDependencies":{"@biomejs/biome":"2"}}; biome.json; yarn.lock; .yarnrc.yml | -- yarn biome lint
      pyproject.toml=[tool.ruff.lint]; conftest.py | -- ruff check --no-fix
      pom.xml=<artifactId>maven-checkstyle-plugin</artifactId> | checkstyle:checkstyle -D
      pom.xml=<artifactId>maven-pmd-plugin</artifactId><execution><id>own</id><rulesets></execution> | pmd:pmd@own -D
      go.mod; .golangci.yml=version: "2" | --output.sarif.path=stdout
      go.mod; .golangci.yml              | --out-format=sarif
      """)
  void aConfiguredLinterGoesThroughPhaxSarifBeforeTheTests(String files, String words)
      throws IOException {
    GateStep first = init(files).gateSteps().get(0);

    assertThat(first.command().text())
        .startsWith("phax-sarif gate-report --changed lines")
        .contains(words);
    assertThat(first.output()).isEqualTo(GateStep.Output.GATE_REPORT);
  }

  @Test
  void jvmCodeGetsPhaxLayersWithRulesThatTolerateWhatIsThere() throws IOException {
    tree.executable("gradlew", "");

    assertThat(steps(init("build.gradle; app/src/main/kotlin/test/A.kt")))
        .containsExactly("phax-layers gate-report", "./gradlew --console=plain test");
    assertThat(tree.root().resolve("phax-layers.json"))
        .content()
        .contains("\"tolerate\": \"existing\"");
  }

  @Test
  void javaThatIsOnlyTestsGetsNoPhaxLayers() throws IOException {
    assertThat(steps(init("pom.xml; src/test/java/ATest.java"))).containsExactly("mvn -B -q test");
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
}
