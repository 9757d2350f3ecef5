package dev.phaxkit.layers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.schemas.PlannedPhase;
import dev.phaxkit.schemas.gate.Finding;
import dev.phaxkit.schemas.gate.GateRequest;
import dev.phaxkit.sdk.DeclineException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TolerateTest {
  private static final String ORDER = Project.ROOT + "app/core/Order.java";
  private static final String RULES = "'app-core': {'mayUse': [], 'mayNotImport': ['org.spring']}";

  private Project project;

  @BeforeEach
  void start(@TempDir Path folder) throws Exception {
    project =
        new Project(folder)
            .type("app.core.Order", "app.web.Page", "org.spring.Bean")
            .type("app.core.Item")
            .type("app.web.Page")
            .type("app.web.Form")
            .commit()
            .tolerantRules(RULES);
  }

  @Test
  void oldBreachesAreCountedAndOnlyNewOnesFail() throws Exception {
    assertThat(project.breaches()).isEmpty();
    assertThat(project.notes()).singleElement().asString().startsWith("2 existing breaches");

    project
        .type("app.core.Order", "app.web.Form", "org.spring.Bean", "app.web.Page")
        .type("app.core.Cart", "app.web.Page");
    assertThat(project.breaches()).containsExactly("may-use Cart.java:2", "may-use Order.java:2");
  }

  @Test
  void mendingOneBreachBuysNoOtherInAnExistingFile() throws Exception {
    project.type("app.core.Order").type("app.core.Item", "app.web.Page");

    assertThat(project.breaches()).containsExactly("may-use Item.java:2");
  }

  @Test
  void renamingEitherEndOfABreachDoesNotMakeItNew() throws Exception {
    String order =
        Files.readString(project.root.resolve(ORDER)) + "// A line that stays.\n".repeat(20);
    project.write(ORDER, order).commit();
    project
        .delete(ORDER)
        .delete(Project.ROOT + "app/web/Page.java")
        .type("app.web.View")
        .write(
            Project.ROOT + "app/core/Basket.java",
            order.replace("Order", "Basket").replace("Page", "View"));
    assertThat(project.breaches()).isEmpty();

    project.write(
        Project.ROOT + "app/core/Another.java",
        "package app.core;\nimport app.web.View;\nenum Another { RED, GREEN, BLUE }");
    assertThat(project.breaches()).containsExactly("may-use Another.java:2");
  }

  @Test
  void deletingAFileBuysNoBreachInAnUnrelatedOne() throws Exception {
    project
        .delete(ORDER)
        .write(
            Project.ROOT + "app/core/sales/Order.java",
            "package app.core.sales; import app.web.Page; public class Order { long cents; }");

    assertThat(project.breaches()).containsExactly("may-use Order.java:1");
  }

  @ParameterizedTest
  @CsvSource({"java.sql, Date, Connection", "org.spring, Bean, Value"})
  void aBannedWildcardStandsForTheTypesThatComeThroughIt(String banned, String type, String other)
      throws Exception {
    String start = "package app.core; import java.util.*; import " + banned;
    project
        .tolerantRules("'app-core': {'mayNotImport': ['" + banned + "']}")
        .write(ORDER, start + ".*; class Order { " + type + " a; }")
        .commit();

    assertThat(
            project
                .write(ORDER, start + "." + type + "; class Order { " + type + " a; }")
                .breaches())
        .isEmpty();
    assertThat(
            project
                .write(ORDER, start + ".*; class Order { List<" + type + "> a; Item b; }")
                .breaches())
        .isEmpty();
    assertThat(
            project
                .write(ORDER, start + ".*; class Order { " + type + " a; " + other + " b; }")
                .breaches())
        .containsExactly("may-not-import Order.java:1");
  }

  @Test
  void theBaseIsResolvedWithItsOwnManifests() throws Exception {
    project
        .touch("ui/db/rows.ts", "ui/core/rows.ts")
        .write("ui/core/order.ts", "import '@rows';")
        .json("ui/tsconfig.json", "{'compilerOptions': {'paths': {'@rows': ['./core/rows']}}}")
        .tolerantRules("'ui-core': {'globs': ['ui/core/**'], 'mayUse': []}")
        .commit()
        .json("ui/tsconfig.json", "{'compilerOptions': {'paths': {'@rows': ['./db/rows']}}}");
    assertThat(project.breaches()).containsExactly("may-use order.ts:1");

    assertThat(project.commit().write("ui/core/order.ts", "\nimport '../db/rows.js';").breaches())
        .isEmpty();
  }

  @Test
  void renamingAPartsFolderDoesNotMakeItsBreachesNew() throws Exception {
    project.git("mv", Project.ROOT + "app/core", Project.ROOT + "app/domain");

    assertThat(project.tolerantRules(RULES.replace("core", "domain")).breaches()).isEmpty();
    assertThat(project.notes()).singleElement().asString().startsWith("2 existing breaches");
  }

  @Test
  void movingAFileIntoAStricterPartIsNew() throws Exception {
    project.type("app.cli.Tool", "app.web.Form").commit();
    project.delete(Project.ROOT + "app/cli/Tool.java").type("app.core.Tool", "app.web.Form");

    assertThat(project.breaches()).containsExactly("may-use Tool.java:2");
  }

  @Test
  void aRequestNamesTheBase() throws Exception {
    String first = project.git("rev-parse", "HEAD");
    project.type("app.core.Item", "app.web.Form").commit();

    assertThat(project.breaches()).isEmpty();
    assertThat(findings(first, "phase-01", PlannedPhase.of("phase-01")))
        .containsExactly("may-use:" + Project.ROOT + "app/core/Item.java:app.web.Form");
    assertThatThrownBy(() -> findings("0".repeat(40), "phase-01", PlannedPhase.of("phase-01")))
        .isInstanceOf(DeclineException.class);
  }

  @Test
  void aNewCycleIsBlamedOnTheNewCodeHoweverMuchOfItThereIs() throws Exception {
    project.tolerantRules("").type("app.web.Form", "app.core.Item", "app.core.Order");
    assertThat(project.breaches())
        .containsExactly("no-cycles Form.java:2", "no-cycles Form.java:3");

    assertThat(project.commit().breaches()).isEmpty();
  }

  @Test
  void aNewDependencyMayNotCloseACycleWithAToleratedBreach() throws Exception {
    project.type("app.web.Form", "app.core.Item");
    assertThat(project.breaches()).containsExactly("no-cycles Form.java:2");

    assertThat(project.commit().type("app.web.Menu", "app.core.Item").breaches()).isEmpty();
  }

  @Test
  void aMissingFileIsOldUnlessThePlanPromisesItOrCreatedThePart() throws Exception {
    String base = project.git("rev-parse", "HEAD");
    project.tolerantRules("'app-web': {'mustContain': ['web.md']}");
    PlannedPhase last = PlannedPhase.of("phase-02");
    String page = Project.ROOT + "app/web/Page.java";
    String form = Project.ROOT + "app/web/Form.java";

    assertThat(findings(base, "phase-02", PlannedPhase.of("phase-01", page), last)).isEmpty();
    assertThat(findings(base, "phase-02", PlannedPhase.of("phase-01", "web.md"), last)).hasSize(1);
    assertThat(findings(base, "phase-02", PlannedPhase.of("phase-01", page, form), last))
        .hasSize(1);
  }

  @Test
  void beforeTheFirstCommitEveryBreachIsNew() throws Exception {
    project.git("checkout", "-q", "--orphan", "fresh");

    assertThat(project.breaches()).hasSize(2);
  }

  @Test
  void filesWithEqualTextsAreEachReadFromTheBase() throws Exception {
    String text = "package app.core\nimport app.web.Form";
    List<String> files = List.of("A.kt", "B.kt", "C.kt");
    for (String file : files) {
      project.write(Project.ROOT + "app/core/" + file, text);
    }
    project.commit().type("app.core.Order", "org.spring.Bean", "app.web.Page");
    for (String file : files) {
      project.write(Project.ROOT + "app/core/" + file, "// é\n" + text);
    }

    assertThat(project.breaches()).isEmpty();
    assertThat(project.notes()).singleElement().asString().startsWith("5 existing breaches");
  }

  private List<String> findings(String base, String phase, PlannedPhase... phases)
      throws Exception {
    GateRequest request = new GateRequest(phase, base, true, List.of(phases));
    return project.report(Optional.of(request)).findings().stream().map(Finding::id).toList();
  }
}
