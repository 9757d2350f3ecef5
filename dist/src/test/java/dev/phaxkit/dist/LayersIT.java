package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This repository's own config and rules, on a copy of its files. */
class LayersIT {
  private Sandbox box;

  @BeforeEach
  void copyThisRepository(@TempDir Path folder) throws Exception {
    box = Sandbox.in(folder);
    // The copy takes the checkout's build, so that its own launchers run.
    box.sh(
            """
        root=%s
        tar -C "$root" -cf - --exclude=target --exclude=.git --exclude=.build . | tar -xf - &&
          ln -s "$root/.build" .build
        """
                .formatted(Sandbox.quote(Checkout.ROOT)))
        .ok();
    box.commit();
  }

  @AfterEach
  void unlinkTheBuild() throws Exception {
    box.run("rm", ".build").ok();
  }

  @Test
  void theGatePassesUntilSchemasImportsFromPhax() throws Exception {
    assertThat(box.run("phax", "gate").ok().out()).isEqualTo("The gate passed.\n");

    String file = "schemas/src/main/java/dev/phaxkit/schemas/Leak.java";
    box.write(
        file,
        "package dev.phaxkit.schemas;\n\nimport dev.phaxkit.core.ExitCode;\n\nrecord Leak(ExitCode code) {}\n");

    assertThat(box.run("phax", "gate").exits(4).out())
        .contains(
            "1 failing finding",
            "- may-use at " + file + ":3 — schemas uses dev.phaxkit.core.ExitCode from phax-core");
  }

  @Tag("slow")
  @Test
  void everyHookPassesTheStrictCheck() throws Exception {
    assertThat(box.run("phax-conformance", "check", "--strict").ok().out())
        .contains("architecture", "orient", "scopes", "plan-auditor", "diagnostics");
  }
}
