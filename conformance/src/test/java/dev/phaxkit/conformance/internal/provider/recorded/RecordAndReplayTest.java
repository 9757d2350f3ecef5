package dev.phaxkit.conformance.internal.provider.recorded;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.PATH;

import dev.phaxkit.conformance.Hook;
import dev.phaxkit.conformance.internal.Resources;
import dev.phaxkit.conformance.internal.cli.OwnSchemas;
import dev.phaxkit.conformance.internal.cli.ScratchRepository;
import dev.phaxkit.conformance.internal.provider.hooks.Subjects;
import dev.phaxkit.schemas.internal.json.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordAndReplayTest {
  private static final String INDEX = "{\"files\":[\"src/a.txt\"]}";
  private static final String EXPAND = "{\"expand\":\"no-io\"}";
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; sound");
  }

  private ScratchRepository.Ran record(String hook, String request) {
    return repository.kitReading(
        request, "record", "--hook", hook, "--to", "cases", "--", "./p.sh", hook);
  }

  private ScratchRepository.Ran replay(String hook, String... options) {
    return repository.check(
        hook,
        Stream.concat(Stream.of("--cases", "cases", "--only", "*/recorded/**"), Stream.of(options))
            .toArray(String[]::new));
  }

  private List<Path> saved(Hook hook) {
    return new CaseFolder(repository.root().resolve("cases")).files(hook);
  }

  @Test
  void theRecorderPassesBytesAndExitCodeThrough() throws IOException {
    repository.provider("cat; printf 'no\\r\\nledger' >&2; exit 3");

    assertThat(record("orient", " é\r\n"))
        .isEqualTo(new ScratchRepository.Ran(3, " é\r\n", "no\r\nledger"));
  }

  @Test
  void aCaseHoldsTheExchangeAndNothingOfTheMachine() throws IOException {
    record("orient", EXPAND).exits(0);

    assertThat(saved(Hook.ORIENT))
        .singleElement()
        .satisfies(
            file ->
                assertThat(Json.parse(Files.readAllBytes(file)))
                    .isEqualTo(
                        Json.parse(
                            Resources.text("/dev/phaxkit/conformance/recorded-case-v1.json")
                                .getBytes(UTF_8))));
  }

  @Test
  void aCaseInASubfolderIsReplayedAndAFileThatIsNoCaseIsNamed() throws IOException {
    String stored = Resources.text("/dev/phaxkit/conformance/recorded-case-v1.json");
    repository
        .write("cases/orient/billing/tax.json", stored)
        .write("cases/orinet/typo.json", stored);

    assertThat(replay("orient").exits(0).out()).contains("Not replayed", "orinet/typo.json");

    assertThat(repository.idsThat("passed")).containsExactly("orient/recorded/billing/tax");
  }

  @Test
  void aVersionOneCaseReplaysHoweverItWasSaved() throws IOException {
    String stored = Resources.text("/dev/phaxkit/conformance/recorded-case-v1.json");
    repository
        .write("cases/orient/plain.json", stored)
        .write("cases/orient/windows.JSON", "\uFEFF" + stored.replace("\n", "\r\n"));

    replay("orient").exits(0);

    assertThat(repository.idsThat("passed"))
        .containsExactly("orient/recorded/plain", "orient/recorded/windows");
    assertThat(OwnSchemas.problems("recorded-case", stored)).isEmpty();
  }

  @Test
  void concurrentAndRepeatedCallsSaveEachExchangeOnce() throws IOException {
    List<CompletableFuture<ScratchRepository.Ran>> calls =
        Stream.of(INDEX, INDEX + "\n", INDEX, EXPAND, EXPAND, INDEX)
            .map(
                request ->
                    CompletableFuture.supplyAsync(
                        () -> record("orient", request), task -> new Thread(task).start()))
            .toList();

    assertThat(calls).allSatisfy(call -> assertThat(call.join().exits(0).err()).isEmpty());
    assertThat(repository.root().resolve("cases/orient").toFile().list()).hasSize(2);

    repository.provider("take; title=Other; sound");
    record("orient", INDEX).exits(0);
    assertThat(saved(Hook.ORIENT)).hasSize(3);
  }

  @Test
  void aFailedSaveNeverChangesTheAnswer() throws IOException {
    ScratchRepository.Ran ran =
        repository
            .write("cases", "a file")
            .kitReading(
                "{}", "record", "--hook", "scopes", "--to", "cases", "--", "./p.sh", "scopes")
            .exits(0);

    assertThat(ran.out()).isEqualTo("{\"closed\":[\"src\"]}\n");
    assertThat(ran.err()).contains("was not recorded");
  }

  @Test
  void aCaseFromAPhaseWorktreeGoesToTheMainCheckoutAndReplaysThere() throws IOException {
    repository.git("add", ".");
    repository.git(
        "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-qm", "Start");
    Path worktree = repository.outside("phase");
    repository.git("worktree", "add", "-q", worktree.toString());
    Files.createDirectory(worktree.resolve(".phax-context"));

    int exit =
        Recorder.record(
            Subjects.protocol(Hook.BRIEF),
            Subjects.given(Hook.BRIEF, List.of("./p.sh", "brief")),
            Path.of("cases"),
            worktree,
            new ByteArrayInputStream(INDEX.getBytes(UTF_8)),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream());

    assertThat(exit).isZero();
    assertThat(saved(Hook.BRIEF)).hasSize(1);
    assertThat(worktree.resolve("cases")).doesNotExist();
    repository.provider("take; file=docs/b.md; sound");
    replay("brief").exits(0);
    repository.provider(
        "take; sound | sed 's/\"rules\":\\[/&{\"rule\":\"r\",\"files\":[\"a\"],\"guide\":null},/'");
    assertThat(replay("brief").exits(1).out()).contains("differs from its golden");
  }

  @Test
  void checkLooksThroughARecorderInTheConfig() throws IOException {
    repository.write(
        "phax.local.json",
        "{\"orient\": {\"command\": \"phax-conformance record --hook orient --to cases -- ./p.sh orient\"}}");

    assertThat(repository.kit("check", "--strict").exits(0).out())
        .startsWith("Provider checks: orient (./p.sh orient)");
  }

  @Test
  void theAnswerIsComparedAsJson() throws IOException {
    record("orient", INDEX);

    repository.provider(
        "take; echo '{ \"rows\": [{\"trigger\": \"always\", \"severity\": \"warn\", \"title\": \"No I\\/O\", \"id\": \"no-io\"}] }'");

    replay("orient").exits(0);
  }

  @Test
  void aChangedRenderingFailsByItself() throws IOException {
    record(
        "architecture",
        "{\"$schema\":\"https://docs.phax.run/schemas/architecture-request/0.26.0.json\",\"files\":null}");

    repository.write(
        "phax.json",
        "{\"assignments\": [{\"kind\": \"part\", \"part\": \"src\", \"model\": \"claude-opus-5-5\", \"effort\": {\"min\": \"low\", \"max\": \"low\"}}]}");

    assertThat(replay("architecture").exits(1).out()).contains("+    \"## Bounds");
  }

  @Test
  void updateRewritesAGoldenAndShowsTheChange() throws IOException {
    record("orient", INDEX);
    repository.provider("take; title='No input'; sound");

    assertThat(replay("orient").exits(1).out())
        .contains("-    \"[warn] no-io — No I/O\"", "+    \"[warn] no-io — No input\"");
    assertThat(replay("orient", "--update").exits(0).out())
        .contains("The golden was updated.", "+    \"[warn] no-io — No input\"");
    assertThat(replay("orient").exits(0).out()).doesNotContain("No input");
  }

  @Test
  void updateNeverMakesARefusedAnswerTheGolden() throws IOException {
    record("orient", INDEX);
    String before = Files.readString(saved(Hook.ORIENT).get(0));

    repository.provider("take; echo '{}'");

    replay("orient", "--update").exits(1);
    assertThat(saved(Hook.ORIENT).get(0)).usingCharset(UTF_8).hasContent(before);
  }

  @Test
  void aNewDeclineDepartsFromTheGolden() throws IOException {
    record("orient", INDEX);

    repository.provider("take; echo busy >&2; exit 1");

    assertThat(replay("orient").exits(1).out()).contains("+  \"exitCode\": 1", "busy");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Run [..]", "[..]n [..]", "{..}"})
  void anElisionCoversAVolatileValueAndSurvivesUpdateAndRecording(String elision)
      throws IOException {
    repository.provider("take; title=\"Run $$\"; sound");
    record("orient", INDEX);
    Path file = saved(Hook.ORIENT).get(0);
    Files.writeString(
        file, Files.readString(file).replaceFirst("\"Run \\d+\"", "\"" + elision + "\""));

    replay("orient").exits(0);
    record("orient", INDEX);
    repository.provider("take; title=\"Run $$\"; sound | sed s/always/never/");
    replay("orient").exits(1);
    replay("orient", "--update").exits(0);

    replay("orient").exits(0);
    assertThat(saved(Hook.ORIENT)).containsExactly(file);
    assertThat(Files.readString(file)).contains(elision, "never");
  }

  @ParameterizedTest
  @ValueSource(strings = {"echo 'not built' >&2; exit 1", "kill -9 $$", "sleep 30"})
  void updateNeverReplacesAnAnswerWithADeclineACrashOrATimeout(String down) throws IOException {
    record("orient", INDEX);
    String before = Files.readString(saved(Hook.ORIENT).get(0));
    repository.provider("take; " + down);

    replay("orient", "--update", "--timeout", "1s").exits(1);

    assertThat(saved(Hook.ORIENT).get(0)).usingCharset(UTF_8).hasContent(before);
  }

  @Test
  void updateNamesAnElisionThatItCannotKeep() throws IOException {
    record("orient", INDEX);
    Path file = saved(Hook.ORIENT).get(0);
    Files.writeString(file, Files.readString(file).replace("\"No I/O\"", "\"No [..]\""));
    repository.provider("take; title='Stay pure'; sound");

    assertThat(replay("orient", "--update").exits(0).out())
        .contains("could not be kept", "answer.rows[0].title: \"No [..]\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Write v[..]", "{..}"})
  void anAnswerThatLooksLikeAnElisionIsRecordedAsText(String title) throws IOException {
    repository.provider("take; title='" + title + "'; sound");
    record("orient", INDEX);
    record("orient", INDEX);

    assertThat(saved(Hook.ORIENT)).singleElement(PATH).content(UTF_8).contains("\"version\": 2");
    replay("orient").exits(0);
    repository.provider("take; title='Write v2'; sound");
    replay("orient").exits(1);
  }

  @Test
  void aGateStepIsReplayedForItsShapeAlone() throws IOException {
    record("diagnostics", "");

    repository.provider("echo '{\"diagnostics\":[]}'");
    replay("diagnostics").exits(0);
    repository.provider("echo ok");
    replay("diagnostics").exits(1);
  }

  @Test
  void aDamagedOrLaterCaseCannotBeTested() throws IOException {
    repository.write(
        "cases/orient/later.json", "{\"version\": 3, \"hook\": \"orient\", \"request\": null}");

    assertThat(replay("orient").exits(2).out())
        .contains("later.json", "version: must be a whole number from 1 to 2");
  }
}
