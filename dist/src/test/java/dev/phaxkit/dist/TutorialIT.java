package dev.phaxkit.dist;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tutorial, with the real npm and ESLint. It downloads packages, so it is a slow test. */
class TutorialIT {
  static final String PAGE = "docs/tutorial.md";

  @Tag("slow")
  @Test
  void theTutorialLeadsFromARepositoryToAFinishedRun(@TempDir Path temporary) throws IOException {
    Optional<Path> npm = Sandbox.onMachine("npm");
    assumeTrue(npm.isPresent(), "npm is not installed");
    Sandbox box = Sandbox.in(temporary);
    box.standIn("npm", "exec " + Sandbox.quote(npm.get()) + " \"$@\"");
    // HOME is a throwaway one, so npm is told how this machine reaches its registry.
    box.env("npm_config_userconfig", System.getProperty("user.home") + "/.npmrc");
    box.env("npm_config_prefer_offline", "true");
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.toLowerCase(Locale.ROOT)
                  .matches("npm_config_.*|.*_proxy|node_extra_ca_certs")) {
                box.env(name, value);
              }
            });

    new DocPage(PAGE).follow(box, "..");
  }
}
