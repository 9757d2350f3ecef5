package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a real project with no config to a checked gate, with the tools from the tarball. */
@Tag("slow")
class FirstHourIT {
  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>acme</groupId><artifactId>shop</artifactId><version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies>
          <dependency>
            <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter</artifactId>
            <version>%s</version><scope>test</scope>
          </dependency>
        </dependencies>
        <build><plugins>%s</plugins></build>
      </project>
      """;

  private Sandbox box;

  @BeforeEach
  void install(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
    box.run("tar", "-xzf", Checkout.tarball().toString()).ok();
    box.sh("phax-kit-*/bin/install ../prefix && rm -r phax-kit-*").ok();
    box.env(
        "PATH", box.outside("stand-ins") + ":" + box.outside("prefix/bin") + ":" + Sandbox.TOOLS);
  }

  @Test
  void anNpmProjectNeedsNoEditAndAFailingTestFailsItsGate() throws IOException {
    Optional<Path> npm = Sandbox.onMachine("npm");
    assumeTrue(npm.isPresent(), "needs npm");
    box.standIn("npm", "exec " + Sandbox.quote(npm.get()) + " \"$@\"")
        .env("npm_config_offline", "true")
        .env("npm_config_update_notifier", "false")
        .write("package.json", "{\"name\":\"shop\",\"scripts\":{\"test\":\"node test.js\"}}")
        .write("total.js", "module.exports = 1;")
        .write("test.js", "require('assert').strictEqual(require('./total'), 1);");
    box.run("npm", "install").ok();

    initAndCheck();

    box.write("total.js", "module.exports = 2;");
    assertThat(box.run("phax", "gate").exits(4).out()).contains("`npm test` exited", "2 !== 1");

    box.write("total.js", "module.exports = require('./made');")
        .write("made.js", "module.exports = 1;")
        .write(".git/info/exclude", "made.js");
    box.run("phax", "gate").ok();
    assertThat(box.run("phax-conformance", "check", "--canaries").exits(1).out())
        .contains("red before any canary", "`npm test` exited");
  }

  @Test
  void aMavenProjectNeedsNoEditAndAFailingTestFailsItsGate() throws IOException {
    String total =
        "package shop.core; public class Total { public static int of() { return %d; } }";
    String plugins = plugin("resources") + plugin("compiler") + plugin("surefire");
    box.write("pom.xml", POM.formatted(versionOf("junit-bom"), plugins))
        // The project gets its libraries from those that this build has downloaded.
        .write(
            ".mvn/maven.config",
            "--offline\n-Dmaven.repo.local=" + System.getProperty("localRepository"))
        .write(".gitignore", "target/\n")
        .write("src/main/java/shop/core/Total.java", total.formatted(1))
        .write(
            "src/main/java/shop/web/Page.java",
            "package shop.web; class Page { shop.core.Total t; }")
        .write(
            "src/test/java/shop/core/TotalTest.java",
            """
            package shop.core;
            class TotalTest {
              @org.junit.jupiter.api.Test void isOne() { org.junit.jupiter.api.Assertions.assertEquals(1, Total.of()); }
            }
            """);

    initAndCheck();

    box.write("src/main/java/shop/core/Total.java", total.formatted(2));
    assertThat(box.run("phax", "gate").exits(4).out())
        .contains("test-failed at src/test/java/shop/core/TotalTest.java:3");
    box.write(
        "src/main/java/shop/core/Cart.java", "package shop.core; class Cart { shop.web.Page p; }");
    assertThat(box.run("phax", "gate").exits(4).out()).contains("no-cycles", "Cart.java:1");
  }

  @Test
  void eslintNeedsNoFormatterPackageAndFailsOnlyNewCode() throws IOException {
    String modules = System.getenv("PHAX_TEST_NODE_MODULES");
    assumeTrue(modules != null, "needs PHAX_TEST_NODE_MODULES");
    box.write("package.json", "{\"devDependencies\":{\"eslint\":\"9\"}}")
        .write("eslint.config.js", "module.exports = [{rules: {'no-var': 'error'}}];")
        .write("old.js", "var a;")
        .write(".gitignore", "node_modules\n")
        .script(
            "node_modules/.bin/eslint",
            "exec " + Sandbox.quote(modules + "/.bin/eslint") + " \"$@\"")
        .commit();
    box.run("phax", "init").ok();
    box.run("phax", "gate").ok();

    box.write("new one.js", "\nvar b;").write("broken.js", "let (");

    assertThat(box.run("phax", "gate").exits(4).out())
        .contains("2 failing findings", "no-var at new one.js:2", "syntax-error at broken.js:1");
  }

  @Test
  void initNamesALinterThatIsMissingUnlessTheSetupInstallsIt() throws IOException {
    box.write("ruff.toml", "")
        .write("package.json", "{\"devDependencies\":{\"eslint\":\"9\"}}")
        .write("eslint.config.js", "");

    assertThat(box.run("phax", "init").ok().err())
        .contains("ruff was not found on PATH")
        .doesNotContain("eslint was not found");

    box.standIn("ruff", "exit 0").sh("rm phax.json").ok();
    assertThat(box.run("phax", "init").ok().err()).doesNotContain("ruff");
  }

  private void initAndCheck() throws IOException {
    box.commit();
    assertThat(box.run("phax", "init").ok().err()).isEmpty();
    assertThat(box.run("phax", "gate").ok().out()).isEqualTo("The gate passed.\n");
    assertThat(box.run("phax-conformance", "check", "--canaries", "--strict").ok().out())
        .contains("Conforms: 3 passed");
  }

  private static String plugin(String name) throws IOException {
    String id = "maven-" + name + "-plugin";
    return "<plugin><artifactId>%s</artifactId><version>%s</version></plugin>"
        .formatted(id, versionOf(id));
  }

  private static String versionOf(String artifact) throws IOException {
    Matcher version =
        Pattern.compile(artifact + "</artifactId>\\s*<version>([^<]+)")
            .matcher(Files.readString(Checkout.ROOT.resolve("pom.xml")));
    assertThat(version.find()).as(artifact).isTrue();
    return version.group(1);
  }
}
