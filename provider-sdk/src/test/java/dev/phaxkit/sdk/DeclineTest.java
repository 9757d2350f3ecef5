package dev.phaxkit.sdk;

import static dev.phaxkit.sdk.Requests.stamped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

class DeclineTest {
  private static final Provider ANSWERING =
      Provider.architecture(request -> ArchitectureReport.of("Body"));

  @Test
  void aDeclineIsItsReasonOnStderrAndExitOne() {
    assertThat(throwing(new DeclineException("no ledger found")))
        .isEqualTo(new Reply(1, "", "no ledger found\n"));
  }

  @Test
  void aDeclineNeedsAReason() {
    assertThatThrownBy(() -> new DeclineException(" ")).hasMessage("A decline needs a reason");
  }

  @Test
  void aFailureInsideTheSdkOrALibraryStillPointsIntoTheProvidersCode() {
    List<Provider> faulty =
        List.of(
            Provider.architecture(request -> ArchitectureReport.of(Tool.of().run().stdout())),
            Provider.architecture(
                request ->
                    ArchitectureReport.of(
                        new JsonFactory()
                            .createParser(ObjectReadContext.empty(), "]")
                            .nextToken()
                            .name())));

    assertThat(faulty)
        .allSatisfy(
            each ->
                assertThat(each.call(Requests.WHOLE).stderr())
                    .containsPattern("\\(at DeclineTest.java:\\d+\\)\n$"));
  }

  @Test
  void anyOtherFailureIsOneLineThatPointsIntoTheProvidersCode() {
    Reply reply =
        Provider.architecture(request -> ArchitectureReport.of(request.files().get(3)))
            .call(Requests.WHOLE);

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stderr())
        .matches("java.lang.\\w*IndexOutOfBoundsException.* \\(at DeclineTest.java:\\d+\\)\n");
  }

  @Test
  void aWrappedFailureShowsItsRootCause() {
    assertThat(throwing(new IllegalStateException("no rules", new IOException("disk"))).stderr())
        .startsWith(
            "java.lang.IllegalStateException: no rules, caused by java.io.IOException: disk");
  }

  @Test
  void aDeclineFromAnotherThreadIsStillJustItsReason() {
    assertThat(throwing(new ExecutionException(new DeclineException("busy"))))
        .isEqualTo(new Reply(1, "", "busy\n"));
  }

  @Test
  void anAnswerThatPhaxWouldRefuseIsNeverPrinted() {
    Part part = Part.of("Core", "core", "The rules.", "src/{a,b}");
    Reply reply =
        Provider.architecture(request -> ArchitectureReport.of("", part)).call(Requests.WHOLE);

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stdout()).isEmpty();
    assertThat(reply.stderr())
        .startsWith("phax would refuse this answer: body: ")
        .contains("parts[0].id: ", "parts[0].globs[0]: ");
  }

  @Test
  void aLongListOfProblemsIsCutShort() {
    Reply reply =
        Provider.scopes(request -> Collections.nCopies(25, ""))
            .call("{\"phase\":\"phase-01\"," + Requests.PHASES + "}");

    assertThat(reply.stderr()).contains("closed[9]").endsWith("; and 15 more\n");
  }

  @Test
  void aNullAnswerIsNamed() {
    assertThat(Provider.architecture(request -> null).call(Requests.WHOLE))
        .isEqualTo(new Reply(1, "", "the handler returned null instead of an answer\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "hello", "{", "[]", "{}", "{\"files\":null}"})
  void anUnreadableRequestIsDeclined(String request) {
    Reply reply = ANSWERING.call(request);

    assertThat(reply.exitCode()).isEqualTo(1);
    assertThat(reply.stdout()).isEmpty();
    assertThat(reply.stderr()).startsWith("cannot read the architecture-request: ");
  }

  @ParameterizedTest
  @CsvSource({"brief-request/0.20.0, another format", "architecture-request/99.0.0, newer"})
  void anotherFormatOrANewerStampIsDeclined(String shape, String reason) {
    assertThat(ANSWERING.call(stamped(shape, "\"files\":null")).stderr()).contains(reason);
  }

  @Test
  void anUnknownRequestKeyIsIgnored() {
    String request = stamped("architecture-request/0.26.0", "\"files\":null,\"depth\":2");

    assertThat(ANSWERING.call(request).stdout()).contains("\"body\":\"Body\"");
  }

  private static Reply throwing(Exception failure) {
    return Provider.architecture(
            request -> {
              throw failure;
            })
        .call(Requests.WHOLE);
  }
}
