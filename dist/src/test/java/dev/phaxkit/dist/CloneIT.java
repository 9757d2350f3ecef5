package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CloneIT {
  @Test
  void aCloneBuildsAndInstallsToolsThatOutliveIt(@TempDir Path temporary) throws IOException {
    Sandbox box = Sandbox.in(temporary).env("ROOT", Checkout.ROOT.toString());
    box.env("MAVEN_OPTS", "-Dmaven.repo.local=" + Checkout.MAVEN_CACHE);
    HelloWorldCopies.make(box, "hello");

    box.sh(
            """
            set -e
            mkdir '../a clone'
            tar -C "$ROOT" --exclude=target --exclude=.build --exclude=.git -cf - . | tar -C '../a clone' -xf -
            '../a clone/bin/install' ../prefix
            rm -rf '../a clone'
            """)
        .ok();
    box.env("PATH", box.outside("prefix/bin") + ":" + Sandbox.TOOLS);

    assertThat(box.sh("cd ../hello && phax-conformance check").ok().out()).contains("architecture");
  }
}
