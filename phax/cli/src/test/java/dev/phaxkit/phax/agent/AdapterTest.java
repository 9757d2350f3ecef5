package dev.phaxkit.phax.agent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.config.Effort;
import dev.phaxkit.core.process.Ending;
import dev.phaxkit.core.process.Leftovers;
import dev.phaxkit.core.process.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdapterTest {
  private static final String CLAUDE = "claude-opus-5-5";
  private static final String CODEX = "gpt-6";
  private static final String VIBE = "devstral-3";
  private static final Access EDITING = new Access(Access.Mode.EDITING, List.of("make test"));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"NONE,low", "OFF,low", "XHIGH,xhigh", "ULTRACODE,max", "ULTRA,max"})
  void claudeGetsTheNearestEffortThatItKnows(Effort effort, String expected) {
    Turn turn =
        new Turn(
            CLAUDE,
            effort,
            EDITING,
            folder,
            null,
            "",
            folder,
            folder,
            new Leftovers("unused"),
            Map.of(),
            Turn.Limits.DEFAULT);
    assertThat(Adapter.of(turn).arguments()).containsSequence("--effort", expected);
  }

  @Test
  void aCommandCannotSmuggleARuleIntoClaudesGrant() {
    Access access = new Access(Access.Mode.EDITING, List.of("x),Write,Bash(y", "make test"));
    Turn turn =
        new Turn(
            CLAUDE,
            Effort.LOW,
            access,
            folder,
            null,
            "",
            folder,
            folder,
            new Leftovers("unused"),
            Map.of(),
            Turn.Limits.DEFAULT);
    assertThat(Adapter.of(turn).arguments()).endsWith("--allowedTools", "Bash(make test:*)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          DONE         | 0 | {'type':'result','subtype':'success','is_error':false}
          FAILED       | 1 | {'type':'result','subtype':'success','is_error':false}
          FAILED       | 0 | {'type':'result','subtype':'success','is_error':true}
          FAILED       | 0 | {'type':'result','subtype':'success'}
          FAILED       | 0 | {'type':'result','subtype':'error_max_turns','is_error':false}
          FAILED       | 0 | {'type':'assistant'}
          RATE_LIMITED | 1 | {'type':'result','subtype':'success','is_error':true,'api_error_status':429}
          RATE_LIMITED | 1 | {'type':'rate_limit_event','rate_limit_info':{'status':'rejected'}}
          FAILED       | 1 | {'type':'rate_limit_event','rate_limit_info':{'status':'allowed'}}
          """)
  void claudeSucceedsOnlyOnACleanResult(TurnResult.Status expected, int exit, String line)
      throws IOException {
    assertThat(reply(CLAUDE, null, exit, line).status()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          DONE         | 0 | {'type':'turn.completed'}
          FAILED       | 0 | {'type':'turn.started'}
          FAILED       | 1 | {'type':'turn.failed','error':{'message':'boom'}}
          RATE_LIMITED | 1 | {'type':'turn.failed','error':{'message':'You hit your usage limit.'}}
          RATE_LIMITED | 1 | {'type':'error','message':'gave up, last status: 429'}
          RATE_LIMITED | 1 | {'type':'error','message':'Your workspace is out of credits.'}
          RATE_LIMITED | 1 | {'type':'turn.failed','error':{'message':'You hit your spend cap.'}}
          FAILED       | 1 | {'type':'item.completed','item':{'type':'agent_message','text':'Quota exceeded'}}
          """)
  void codexIsRateLimitedOnlyByItsOwnErrors(TurnResult.Status expected, int exit, String line)
      throws IOException {
    assertThat(reply(CODEX, null, exit, line).status()).isEqualTo(expected);
  }

  @Test
  void codexFailsWhenItAnswersFromAnotherThread() throws IOException {
    TurnResult reply =
        reply(
            CODEX,
            "t-1",
            0,
            "{'type':'thread.started','thread_id':'t-2'}",
            "{'type':'turn.completed'}");
    assertThat(reply)
        .isEqualTo(
            new TurnResult(
                TurnResult.Status.CONVERSATION_LOST,
                "it started thread t-2 instead of resuming t-1",
                null,
                TurnResult.Facts.of(Usage.NONE)));
  }

  @ParameterizedTest
  @CsvSource({"s-1", "made-up"})
  void claudeHasLostTheConversationWhicheverIdItGivesBack(String id) throws IOException {
    TurnResult reply =
        reply(
            CLAUDE,
            "s-1",
            1,
            "{'type':'result','subtype':'error_during_execution','is_error':true,'session_id':'"
                + id
                + "','errors':['No conversation found with session ID: s-1']}");
    assertThat(reply.status()).isEqualTo(TurnResult.Status.CONVERSATION_LOST);
    assertThat(reply.session()).isNull();
  }

  @Test
  void anotherErrorOfClaudesKeepsTheSessionAndGivesItsReason() throws IOException {
    TurnResult reply =
        reply(
            CLAUDE,
            "s-1",
            1,
            "{'type':'result','subtype':'error_during_execution','is_error':true,"
                + "'session_id':'s-1','errors':['disk full']}");
    assertThat(reply.status()).isEqualTo(TurnResult.Status.FAILED);
    assertThat(reply.session()).isEqualTo("s-1");
    assertThat(reply.text()).startsWith("disk full");
  }

  @Test
  void claudesDeniedWritesAndCommandsAreListedOnceEach() throws IOException {
    String write = "{'tool_name':'%s','tool_input':{'%s':'%s'}}";
    String denials =
        String.join(
            ",",
            write.formatted("Write", "file_path", folder + "/.mvn/jvm.config"),
            write.formatted("Edit", "file_path", folder + "/.mvn/jvm.config"),
            write.formatted("NotebookEdit", "notebook_path", "/elsewhere/a.ipynb"),
            write.formatted("Read", "file_path", "/elsewhere/b"),
            write.formatted("Bash", "command", "make deploy"));
    TurnResult reply =
        reply(
            CLAUDE,
            null,
            0,
            "{'type':'result','subtype':'success','is_error':false,'permission_denials':["
                + denials
                + "]}");
    assertThat(reply.status()).isEqualTo(TurnResult.Status.DONE);
    assertThat(reply.facts().deniedCommands()).containsExactly("make deploy");
    assertThat(reply.facts().deniedWrites())
        .containsExactly(".mvn/jvm.config", "/elsewhere/a.ipynb");
  }

  @Test
  void aPlannerGetsOnlyTheLoginKeysOfClaudesSettingsAndTheNearestFileWins() throws IOException {
    Path user = Files.createDirectories(folder.resolve("elsewhere"));
    Path project = Files.createDirectories(folder.resolve("repo/.claude"));
    Files.writeString(
        user.resolve("settings.json"),
        """
        \uFEFF{"apiKeyHelper": "key", "env": {"A": "user", "B": "user", "PATH": "/x"},
         "permissions": {"allow": ["Bash"]}, "hooks": {}}
        """);
    Files.writeString(project.resolve("settings.json"), "not JSON");
    Files.writeString(project.resolve("settings.local.json"), "{\"env\": {\"B\": \"local\"}}");
    Map<String, String> environment =
        Map.of("HOME", folder.toString(), "CLAUDE_CONFIG_DIR", user.toString());
    assertThat(ClaudeLogin.read(ClaudeLogin.files(environment, folder.resolve("repo"))))
        .isEqualTo(Map.of("apiKeyHelper", "key", "env", Map.of("A", "user", "B", "local")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          DONE         | 0 | {'outcome':'finished','error':null}
          FAILED       | 1 | {'outcome':'finished','error':null}
          DONE         | 0 | {'outcome':'finished','config':{'active_model':'devstral-3'}}
          FAILED       | 0 | {'outcome':'finished','config':{'active_model':''},'warnings':['x']}
          FAILED       | 0 | {'outcome':'turn_limit','error':null}
          FAILED       | 0 | {'outcome':
          RATE_LIMITED | 2 | {'outcome':'error','error':{'code':'rate_limit'}}
          """)
  void vibeIsJudgedByItsExitCodeAndItsExport(TurnResult.Status expected, int exit, String export)
      throws IOException {
    Files.writeString(
        Files.createDirectory(folder.resolve("export")).resolve("export.json"),
        export.replace('\'', '"'));
    assertThat(reply(VIBE, null, exit).status()).isEqualTo(expected);
  }

  @Test
  void bannersBrokenLinesAndOverlongLinesAreSkipped() throws IOException {
    TurnResult reply =
        reply(
            CLAUDE,
            null,
            0,
            "Update available",
            "{'type':",
            "{'type':'result','subtype':'success','is_error':false,'result':'é','session_id':'s-1'}\r",
            "{'type':'result','result':'" + "x".repeat(EventStream.MAX_LINE) + "'}",
            "{'session_id':'--a-flag'}");
    assertThat(reply)
        .isEqualTo(
            new TurnResult(TurnResult.Status.DONE, "é", "s-1", TurnResult.Facts.of(Usage.NONE)));
  }

  private TurnResult reply(String model, String session, int exit, String... lines)
      throws IOException {
    Adapter adapter =
        Adapter.of(
            new Turn(
                model,
                Effort.LOW,
                EDITING,
                folder,
                session,
                "",
                folder,
                folder,
                new Leftovers("unused"),
                Map.of(),
                Turn.Limits.DEFAULT));
    byte[] output = String.join("\n", lines).replace('\'', '"').getBytes(UTF_8);
    try (OutputStream stream = new EventStream(OutputStream.nullOutputStream(), adapter::read)) {
      for (int i = 0; i < output.length; i += 7) {
        stream.write(output, i, Math.min(7, output.length - i));
      }
    }
    return adapter.reply(new Outcome(new Ending.Exited(exit), new byte[0], "", Duration.ZERO));
  }
}
