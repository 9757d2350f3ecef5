package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * What {@code phax-layers init --write} sets up, in each language outside the JVM and in a mix of
 * three.
 */
class LayersLanguagesIT {
  /** A project with a manifest, a file that is used, and a file that uses it. */
  private enum Shop {
    TYPESCRIPT(
        "package.json", "{\"name\":\"shop\"}",
        "src/core/order.ts", "export class Order {}",
        "src/web/page.ts", "import { Order } from '../core/order.js';"),
    PYTHON(
        "pyproject.toml", "[project]\nname = 'shop'",
        "src/shop/core/order.py", "class Order: ...",
        "src/shop/web/page.py", "from shop.core.order import Order"),
    GO(
        "go.mod", "module example.com/shop",
        "core/order.go", "package core",
        "web/page.go", "package web\nimport _ \"example.com/shop/core\"");

    // Never changed after the constructor.
    @SuppressWarnings("ImmutableEnumChecker")
    private final String[] pathsAndTexts;

    Shop(String... pathsAndTexts) {
      this.pathsAndTexts = pathsAndTexts;
    }

    void writeIn(Sandbox box, String folder) throws IOException {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        box.write(folder + pathsAndTexts[i], pathsAndTexts[i + 1] + "\n");
      }
    }
  }

  private Sandbox box;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    box = Sandbox.in(folder);
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(Shop.class)
  void theStrictCheckPassesInEachLanguage(Shop shop) throws IOException {
    shop.writeIn(box, "");

    initAndCheck();

    assertThat(box.read("phax-scenarios/layers.yaml")).containsOnlyOnce("phax-expect: may-use");
  }

  @Tag("slow")
  @Test
  void theStrictCheckPassesInAMixOfThree() throws IOException {
    writeTheMix();

    initAndCheck();

    assertThat(box.read("phax-scenarios/layers.yaml")).contains(".ts\"", ".py\"", ".go\"");
  }

  @Test
  void oneGateHoldsEachLanguageOfAMixToItsRules() throws IOException {
    writeTheMix();
    box.run("phax-layers", "init", "--write").ok();
    box.commit().run("phax", "gate").ok();

    box.write("site/src/core/cart.ts", "import '../web/page.js';\n")
        .write("jobs/src/shop/core/cart.py", "from ..web import page\n")
        .write("api/core/cart.go", "package core\nimport _ \"example.com/shop/web\"\n");

    assertThat(box.run("phax", "gate").exits(4).out())
        .contains(
            "3 failing findings",
            "may-use at site/src/core/cart.ts:1",
            "may-use at jobs/src/shop/core/cart.py:1",
            "may-use at api/core/cart.go:2");
  }

  private void writeTheMix() throws IOException {
    Shop.TYPESCRIPT.writeIn(box, "site/");
    Shop.PYTHON.writeIn(box, "jobs/");
    Shop.GO.writeIn(box, "api/");
  }

  private void initAndCheck() throws IOException {
    box.run("phax-layers", "init", "--write").ok();

    assertThat(box.commit().run("phax-conformance", "check", "--strict").ok().out())
        .contains("architecture", "orient", "scopes", "plan-auditor", "brief", "gate-report");
  }
}
