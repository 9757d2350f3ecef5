package dev.phaxkit.layers.scanners;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import dev.phaxkit.layers.go.GoScanner;
import dev.phaxkit.layers.jvm.source.JvmNames;
import dev.phaxkit.layers.language.Imports;
import dev.phaxkit.layers.python.PythonScanner;
import dev.phaxkit.layers.tree.SourceBytes;
import dev.phaxkit.layers.typescript.ScriptScanner;
import dev.phaxkit.sdk.Tool;
import dev.phaxkit.sdk.ToolRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each scanner finds what its language's own parser finds, in every file that the parser accepts.
 */
@Tag("slow")
class OwnParsersTest {
  private static final Path SCRIPTS = Path.of("src/test/resources/parsers").toAbsolutePath();

  @TempDir Path generated;

  @Test
  @EnabledIfEnvironmentVariable(named = "PHAX_TEST_NODE_MODULES", matches = ".+")
  void typeScript() throws Exception {
    Path modules = Path.of(System.getenv("PHAX_TEST_NODE_MODULES"));
    Corpus.generate(generated, "script", 3000, "tsx", "ts", "jsx", "tsx");
    compare(
        Corpus.in(
            List.of(generated, modules),
            Set.of("ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs")),
        Tool.of("node", SCRIPTS + "/imports.cjs", modules + "/typescript", generated + "/list"),
        ScriptScanner::scan);
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "PHAX_TEST_PYTHON", matches = ".+")
  void python() throws Exception {
    String python = System.getenv("PHAX_TEST_PYTHON");
    String library =
        Tool.of(python, "-c", "import os; print(os.path.dirname(os.__file__))").run().stdout();
    Corpus.generate(generated, "python", 3000, "py");
    compare(
        Corpus.in(List.of(generated, Path.of(library.strip())), Set.of("py", "pyi")),
        Tool.of(python, "-W", "ignore", SCRIPTS + "/imports.py", generated + "/list"),
        PythonScanner::scan);
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "PHAX_TEST_GO", matches = ".+")
  void go() throws Exception {
    String go = System.getenv("PHAX_TEST_GO");
    Corpus.generate(generated, "go", 1000, "go");
    compare(
        Corpus.in(
            List.of(generated, Path.of(Tool.of(go, "env", "GOROOT").run().stdout().strip(), "src")),
            Set.of("go")),
        Tool.of(go, "run", SCRIPTS + "/imports.go", generated + "/list")
            .withVariable("GOCACHE", Path.of("target/go-cache").toAbsolutePath().toString())
            .withVariable("GOTOOLCHAIN", "local")
            .withVariable("CGO_ENABLED", "0"),
        GoScanner::scan);
  }

  /**
   * Run a parser, which prints a line for each listed file that it accepts: its path and imports.
   */
  private void compare(
      List<Path> files, Tool parser, BiFunction<String, SourceBytes, Imports> scanner)
      throws Exception {
    Files.write(generated.resolve("list"), files.stream().map(Path::toString).toList());
    ToolRun run = parser.run();
    assertThat(run.exitCode()).as(run.stderr()).isZero();
    List<String> lines = run.stdout().lines().toList();
    List<String> differences = new ArrayList<>();
    for (String line : lines) {
      String[] fields = line.split("\t", -1);
      Path file = Path.of(fields[0]);
      Imports found = scanner.apply(fields[0], Corpus.read(file));
      Set<String> expected = new TreeSet<>(List.of(fields).subList(1, fields.length));
      Set<String> actual = new TreeSet<>();
      found
          .all()
          .forEach(
              each ->
                  actual.add((each.line() + " " + each.module() + " " + each.member()).strip()));
      if (!actual.equals(expected) || found.problem() != null) {
        differences.add(difference(file, expected, actual, found.problem()));
      }
    }
    assertThat(differences.stream().limit(5)).as(differences.size() + " files differ").isEmpty();
    assertThat(lines)
        .filteredOn(line -> line.startsWith(generated.toString()) && line.contains("\t"))
        .hasSizeGreaterThan(500);
    assertThat(lines).hasSizeGreaterThan(files.size() / 2);
  }

  private String difference(Path file, Set<String> expected, Set<String> actual, String problem)
      throws IOException {
    return "%n%s: missed %s, made up %s, problem: %s%n%s"
        .formatted(
            file,
            expected.stream().filter(each -> !actual.contains(each)).toList(),
            actual.stream().filter(each -> !expected.contains(each)).toList(),
            problem,
            file.startsWith(generated) ? Files.readString(file) : "");
  }

  /**
   * A name that the file declares somewhere may be hidden or not, which only the scopes' own tests
   * judge.
   */
  @Test
  void java() throws Exception {
    Corpus.generate(generated, "java", 500, "java");
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<Path> files =
        Corpus.in(
            List.of(
                generated,
                Path.of("src"),
                Path.of("../../schemas/src"),
                Path.of("../../conformance/src")),
            Set.of("java"));
    List<String> differences = new ArrayList<>();
    int accepted = 0;
    try (StandardJavaFileManager manager = compiler.getStandardFileManager(null, null, UTF_8)) {
      for (Path file : files) {
        DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
        JavacTask task =
            (JavacTask)
                compiler.getTask(
                    null,
                    manager,
                    errors,
                    List.of("-proc:none"),
                    null,
                    manager.getJavaFileObjects(file));
        CompilationUnitTree unit = task.parse().iterator().next();
        if (errors.getDiagnostics().isEmpty() && !file.endsWith("module-info.java")) {
          accepted++;
          JvmNames found = JvmNames.scan(file.toString(), Corpus.read(file));
          JavacNames javac = new JavacNames(unit);
          String stem = file.getFileName().toString().replace(".java", "");
          Set<String> expected = new TreeSet<>(javac.references);
          Set<String> actual = new TreeSet<>();
          expected.add("package " + (unit.getPackageName() == null ? "" : unit.getPackageName()));
          actual.add("package " + found.packageName());
          Stream.concat(javac.topLevel.stream(), Stream.of(stem))
              .forEach(name -> expected.add("class " + name));
          found.declared().forEach(name -> actual.add("class " + name));
          found.references().forEach(reference -> actual.add(reference.name()));
          javac.simpleNames.stream()
              .filter(name -> !javac.ownNames.contains(name))
              .forEach(expected::add);
          found.simpleNames().stream()
              .map(JvmNames.Reference::name)
              .filter(name -> !javac.ownNames.contains(name))
              .forEach(actual::add);
          if (!actual.equals(expected) || found.problem() != null) {
            differences.add(difference(file, expected, actual, found.problem()));
          }
        }
      }
    }
    assertThat(differences.stream().limit(5)).as(differences.size() + " files differ").isEmpty();
    assertThat(accepted).isGreaterThan(files.size() * 3 / 4);
  }
}
