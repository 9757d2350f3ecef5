package dev.phaxkit.conformance.internal.canary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.conformance.internal.provider.rehearsal.TreeFiles;
import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.Projects;
import dev.phaxkit.core.tree.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows where each language's canaries go, and what they look like. */
class CanaryLanguagesTest {
  private ScratchRepository repository;

  @BeforeEach
  void start(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary);
  }

  /** Plant a fault in the only project, and return the first file's path and then its text. */
  private String planted(Fault fault, String printedByTheTool) {
    Path root = repository.root();
    Project project = Projects.in(Workspace.at(root, root)).all().get(0);
    ProjectFiles files = new ProjectFiles(project, new TreeFiles(root));
    Canary canary =
        CanaryLanguage.of(project.ecosystem()).plan(fault, files, "phax canary 7").orElseThrow();
    String file = canary.files().get(0);
    String text = canary.edit().apply(files.read(file).orElseThrow(), canary.faulty());
    assertThat(canary.isShownIn(printedByTheTool)).as("the tool's words are evidence").isTrue();
    assertThat(canary.isShownIn(file + "\n" + text)).as("a formatter's diff is evidence").isFalse();
    return file + "\n" + text;
  }

  @Test
  void typeScriptKeepsTheFilesQuotesIndentationAndLineEndings() throws IOException {
    repository
        .write("package.json", "{}")
        .write("src/aside.ts", "export {}\n")
        .write("src/index.ts", "export * from './aside'")
        .write("e2e/a.spec.ts", "test('a', () => {})\n")
        .write(
            "test/b.test.ts", "import { a } from '../src'\r\nit('a', () => {\r\n\ta()\r\n})\r\n");
    String thrown = "Unexpected token 'p', \"phax canary 7\" is not valid JSON";

    assertThat(planted(Fault.TEST, thrown))
        .startsWith("test/b.test.ts")
        .endsWith("})\r\n\r\nit('phax canary', () => {\r\n\tJSON.parse('phax canary 7')\r\n})\r\n");
    assertThat(planted(Fault.LOAD, thrown))
        .isEqualTo("src/index.ts\nexport * from './aside'\n\nJSON.parse('phax canary 7')\n");
    assertThat(planted(Fault.TYPES, "src/index.ts(3,14): error TS2322: Type 'string'"))
        .endsWith("export const phaxCanary: number = 'phax canary 7'\n");
  }

  @Test
  void aModuleWithNoTestsGetsAnImportThatNoCompilerCanResolve() throws IOException {
    repository.write("package.json", "{}").write("src/main.ts", "export const a = 1;\n");

    assertThat(planted(Fault.LOAD, "TS2307: Cannot find module './phax-canary-7.js'"))
        .endsWith("\nexport * from \"./phax-canary-7.js\";\n");
  }

  @Test
  void pythonUsesTheTestsOwnFrameworkAndThePackageThatTheyImport() throws IOException {
    repository
        .write("pyproject.toml", "")
        .write("src/other/__init__.py", "")
        .write("src/till/__init__.py", "VAT = 20\n")
        .write(
            "tests/test_a.py",
            "import till\nclass A(unittest.TestCase):\n    def test_a(self): pass\nif __name__ == '__main__':\n    main()\n");
    String raised = "ValueError: invalid literal for int() with base 10: 'phax canary 7'";

    assertThat(planted(Fault.TEST, raised))
        .contains(
            "class PhaxCanaryTest(unittest.TestCase):\n    def test_phax_canary(self) -> None:\n        int(\"phax canary 7\")\n\n\nif __name__");
    assertThat(planted(Fault.LOAD, raised))
        .isEqualTo("src/till/__init__.py\nVAT = 20\n\n\nint(\"phax canary 7\")\n");
    assertThat(planted(Fault.TYPES, "error: Incompatible types in assignment"))
        .endsWith("PHAX_CANARY: int = \"phax canary 7\"\n");
  }

  @Test
  void goPassesOverFilesThatOnlySomeBuildsHave() throws IOException {
    String test = "package a\n\nfunc TestA(t *testing.T) {\n\tt.Log()\n}\n";
    repository
        .write("go.mod", "")
        .write("a_windows.go", "package a\n")
        .write("b.go", "package a\n")
        .write("a_test.go", "//go:build db\n\n" + test)
        .write("b_test.go", test);

    assertThat(planted(Fault.TEST, "--- FAIL: TestPhaxCanary (0.00s)"))
        .isEqualTo(
            "b_test.go\n"
                + test
                + "\nfunc TestPhaxCanary(t *testing.T) {\n\tt.Error(\"phax canary 7\")\n}\n");
    assertThat(planted(Fault.LOAD, "./b.go:3:9: undefined: phaxCanary"))
        .isEqualTo("b.go\npackage a\n\nvar _ = phaxCanary\n");
  }

  @Test
  void rustUsesTheCratesRootWhenItHasNoTestFolder() throws IOException {
    repository.write("Cargo.toml", "").write("src/a.rs", "").write("src/lib.rs", "mod a;\n");

    assertThat(planted(Fault.TEST, "thread 'phax_canary' (12) panicked at"))
        .startsWith("src/lib.rs\nmod a;\n\n#[test]\nfn phax_canary() {");
    assertThat(planted(Fault.LOAD, "cannot find value `PHAX_CANARY` in this scope"))
        .endsWith("const _: bool = PHAX_CANARY;\n");
  }

  @Test
  void javaJoinsATestClassThatRuns() throws IOException {
    repository
        .write("pom.xml", "")
        .write("src/main/java/A.java", "public final class A {\n  int a;\n}\n")
        .write("src/test/java/ATest.java", "abstract class ATest {\n  @Test\n  void a() {}\n}\n")
        .write(
            "src/test/java/BTest.java", "public class BTest {\n  @Test\n  public void b() {}\n}\n");

    assertThat(planted(Fault.TEST, "NumberFormat For input string: \"phax canary 7\""))
        .contains(
            "BTest {\n  @Test\n  public void testPhaxCanary() {\n    Integer.parseInt(\"phax canary 7\");\n  }\n\n  @Test\n  public void b");
    assertThat(planted(Fault.LOAD, "  symbol:   class PhaxUndefined"))
        .endsWith("  interface PhaxCanary extends PhaxUndefined {}\n}\n");
  }

  @Test
  void kotlinGetsKotlin() throws IOException {
    repository
        .write("build.gradle.kts", "")
        .write("src/main/kotlin/A.kt", "fun a() = 1\n")
        .write("src/test/kotlin/ATest.kt", "class ATest {\n    @Test fun a() {}\n}\n");

    assertThat(planted(Fault.TEST, "ATest > testPhaxCanary() FAILED"))
        .contains("    fun testPhaxCanary() {\n        \"phax canary 7\".toInt()\n    }\n");
    assertThat(planted(Fault.LOAD, "Unresolved reference 'PhaxUndefined'."))
        .endsWith("internal typealias PhaxCanary = PhaxUndefined\n");
  }
}
