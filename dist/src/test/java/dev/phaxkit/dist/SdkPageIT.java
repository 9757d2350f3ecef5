package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.Glob;
import dev.phaxkit.sdk.Provider;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.zeroturnaround.exec.ProcessExecutor;
import tools.jackson.core.JsonParser;

/** The gate step on the SDK's page works as a user would build it: with no log binding. */
class SdkPageIT {
  private static final String ESLINT =
      """
      cat <<JSON
      [{"filePath":"$PWD/a.js","messages":[
        {"ruleId":"no-var","line":1,"message":"No var."},
        {"ruleId":"no-var","line":2,"message":"No var."}]}]
      JSON
      exit 1
      """;

  @Test
  void theGateStepReportsEachProblemAndNeverPassesWithoutItsLinter(@TempDir Path temporary)
      throws Exception {
    Sandbox box = Sandbox.in(temporary).write("a.js", "var a\n").commit();
    String page = Files.readString(Checkout.ROOT.resolve("docs/sdk.md"));
    int start = page.indexOf("import dev.phaxkit.schemas.gate.*;");
    box.write("../step/LintStep.java", page.substring(start, page.indexOf("```", start)));
    String classPath =
        box.outside("step")
            + ":"
            + jarsOf(
                Provider.class, Glob.class, JsonParser.class, ProcessExecutor.class, Logger.class);
    String source = box.outside("step/LintStep.java").toString();
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", classPath, source))
        .isZero();
    String[] step = {"java", "-cp", classPath, "LintStep"};

    Ran missing = box.run(step);
    Ran linted =
        box.script("node_modules/.bin/eslint", ESLINT).write("a.js", "var a\nvar b\n").run(step);
    Ran broken = box.script("node_modules/.bin/eslint", "echo Bad config >&2; exit 2").run(step);

    assertThat(missing.ok().out()).contains("\"outcome\":\"refused\"", "cannot start");
    assertThat(linted.ok().out()).contains("{\"file\":\"a.js\",\"lines\":[2,2]}", "[1,1]");
    assertThat(linted.err()).isEmpty();
    assertThat(broken.exits(1).err()).contains("could not check the code", "Bad config");
  }

  @Test
  void aProviderThatRunsNoToolNeedsNeitherZtExecNorSlf4j(@TempDir Path temporary) throws Exception {
    String classPath = jarsOf(Plain.class, Provider.class, Glob.class, JsonParser.class);

    assertThat(Sandbox.in(temporary).run("java", "-cp", classPath, Plain.class.getName()))
        .isEqualTo(new Ran(0, "{\"diagnostics\":[]}\n", ""));
  }

  static final class Plain {
    private Plain() {}

    public static void main(String[] args) {
      Provider.diagnostics(List::of).serve(args);
    }
  }

  private static String jarsOf(Class<?>... classes) throws Exception {
    List<String> jars = new ArrayList<>();
    for (Class<?> each : classes) {
      jars.add(
          Path.of(each.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());
    }
    return String.join(":", jars);
  }
}
