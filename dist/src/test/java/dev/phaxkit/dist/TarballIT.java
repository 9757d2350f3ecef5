package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The part of installing that is quick to test. {@link InstallIT} has the rest. */
class TarballIT {
  private Sandbox box;

  @BeforeEach
  void openSandbox(@TempDir Path temporary) throws IOException {
    box = Sandbox.in(temporary);
  }

  @Test
  void everyToolIsInstalledAndStarts() throws IOException {
    box.run("tar", "-xzf", Checkout.tarball().toString()).ok();
    // Making the start-up archives is what takes the time, and the tools work without them.
    box.sh("cd phax-kit-* && : >lib/archive && bin/install ../prefix && rm -r \"$PWD\"").ok();

    for (String tool : Checkout.tools()) {
      assertThat(box.run("prefix/bin/" + tool, "--help").ok().out()).contains(tool);
    }
  }

  @Test
  void anotherProgramCalledPhaxIsNeverReplaced() throws IOException {
    box.write("taken/bin/phax", "upstream");

    assertThat(box.run(Checkout.BIN + "/install", "taken").exits(2).err())
        .contains("taken/bin/phax belongs to something else");
    assertThat(box.sh("find taken | sort").out()).isEqualTo("taken\ntaken/bin\ntaken/bin/phax\n");
  }
}
