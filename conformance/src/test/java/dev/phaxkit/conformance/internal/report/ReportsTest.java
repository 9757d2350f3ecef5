package dev.phaxkit.conformance.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.conformance.internal.cli.OwnSchemas;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ReportsTest {
  private ScratchRepository repository;
  private String terminal;

  @BeforeEach
  void checkAHostileProvider(@TempDir Path temporary) throws IOException {
    repository =
        new ScratchRepository(temporary)
            .provider(
                "take; has é || { sound; exit; }; printf '</pre><script>alert(1)</script>]]>&\\033[2J\\001\\357\\277\\277'");
    terminal =
        repository
            .check(
                "scopes",
                "--only",
                "*/request/**",
                "--junit-xml",
                "out/report.xml",
                "--html",
                "out/report.html")
            .exits(1)
            .out();
  }

  @Test
  void theJsonReportKeepsToItsSchema() throws IOException {
    String json = Files.readString(repository.outside("last.json"));

    assertThat(OwnSchemas.problems("conformance-report", json)).isEmpty();
    assertThat(OwnSchemas.problems("conformance-report", json.replace("\"replay\"", "\"again\"")))
        .isNotEmpty();
    assertThat(repository.idsThat("failed"))
        .containsExactly("scopes/request/non-ascii", "scopes/request/non-ascii-no-newline");
  }

  @Test
  void theXmlReportParsesWithProviderTextAsText() throws Exception {
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(repository.root().resolve("out/report.xml").toFile())
            .getDocumentElement();

    assertThat(suite.getAttribute("tests")).isEqualTo("10");
    assertThat(suite.getAttribute("failures")).isEqualTo("2");
    assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
        .contains("</pre><script>alert(1)</script>]]>&\\u001b[2J");
  }

  @Test
  void thePageIsSelfContainedWithProviderTextAsText() throws IOException {
    assertThat(repository.read("out/report.html"))
        .contains("&lt;script&gt;alert(1)", "id=\"matrix\"")
        .doesNotContain("<script>alert", " src=", " href=", "\033");
  }

  @Test
  void theTerminalGetsNoEscapeSequence() {
    assertThat(terminal).contains("\\u001b[2J").doesNotContain("\033", "\001");
  }
}
