package dev.phaxkit.core.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.phaxkit.core.ExitCode;
import dev.phaxkit.core.PhaxException;
import dev.phaxkit.core.TestTree;
import dev.phaxkit.core.tree.Workspace;
import dev.phaxkit.schemas.internal.hook.Hooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigTest {
  private TestTree tree;

  @BeforeEach
  void makeTree(@TempDir Path folder) throws IOException {
    tree = TestTree.in(folder);
  }

  private Config load(String project, String user, String local) throws IOException {
    tree.write("phax.json", project.replace('\'', '"'))
        .write("home/.phax/config.json", user.replace('\'', '"'))
        .write("phax.local.json", local.replace('\'', '"'));
    return ConfigFiles.load(tree.workspace(), tree.root().resolve("home"));
  }

  @Test
  void withNoFileEverySettingHasItsDefault() {
    Config config = ConfigFiles.load(tree.workspace(), Path.of("/no/home"));

    assertThat(config.files()).isEmpty();
    assertThat(config.maxFixAttempts()).isEqualTo(1);
    assertThat(config.isUnsafe()).isFalse();
    assertThat(config.stateRoot()).isEqualTo(Path.of("/no/home/.phax"));
  }

  @Test
  void aHookComesWholeFromTheHighestLayer() throws IOException {
    Config config =
        load(
            "{'orient':{'command':'p'},'scopes':{'command':'p'},'brief':{'command':'p','push':'findings-and-rules'}}",
            "{'orient':{'command':'u'},'scopes':{'command':'u'}}",
            "{'orient':{'command':'l'},'brief':{'command':'l'}}");

    assertThat(config.hook(Hooks.ORIENT))
        .contains(new Declaration(new Command("l"), Map.of(), "phax.local.json"));
    assertThat(config.hook(Hooks.SCOPES))
        .contains(new Declaration(new Command("u"), Map.of(), "~/.phax/config.json"));
    assertThat(BriefPush.in(config)).isEqualTo(BriefPush.FINDINGS);
    assertThat(
            BriefPush.in(load("{'brief':{'command':'p','push':'findings-and-rules'}}", "{}", "{}")))
        .isEqualTo(BriefPush.FINDINGS_AND_RULES);
  }

  @Test
  void profilesMergeByIdCommandsByListAndAgentCommandsAsAUnion() throws IOException {
    Config config =
        load(
            "{'gateProfiles':{'z':[{'command':'p'}]},'commands':{'setup':['p'],'cleanup':['p']},'security':{'agentCommands':['a','b']}}",
            "{'security':{'profile':'unsafe','agentCommands':['b','c']}}",
            "{'gateProfiles':{'a':[{'command':'x'}],'z':[{'command':'l'}]},'commands':{'setup':[]},'security':{'profile':'secure'}}");

    assertThat(config.gateSteps()).extracting(step -> step.command().text()).containsExactly("l");
    assertThat(config.setup()).isEmpty();
    assertThat(config.cleanup()).containsExactly(new Command("p"));
    assertThat(config.agentCommands()).containsExactly("a", "b", "c");
    assertThat(config.isUnsafe()).isFalse();
  }

  @Test
  void keysThatOnlyUpstreamReadsLoadAndAreListed() throws IOException {
    Config config =
        load(
            "\ufeff{'review':{},\r\n'gateProfiles':{'f':[{'command':'p','partial':{}}]}}",
            "{'security':{'network':1}}",
            "{}");

    assertThat(config.unusedKeys()).containsExactlyInAnyOrder("review", "security.network");
  }

  @Test
  void theNearestProjectFileWinsAndAPhaseReadsTheMainCheckouts() throws IOException {
    tree.write("main/phax.json", "{}")
        .write("main/app/phax.json", "{}")
        .write("phase/app/src/phax.json", "{}");
    Path phase = tree.root().resolve("phase");

    assertThat(
            ConfigFiles.folder(
                new Workspace(phase.resolve("app/src"), phase, tree.root().resolve("main"))))
        .isEqualTo(tree.root().resolve("main/app"));
  }

  @Test
  void anyProfileCanBeChosenAndTheFirstIsTheDefault() throws IOException {
    Config config =
        load(
            "{'gateProfiles':{'z':[{'command':'p'}]}}",
            "{}",
            "{'gateProfiles':{'a':[{'command':'l'}]}}");

    assertThat(config.gateProfiles()).extracting(GateProfile::id).containsExactly("z", "a");
    assertThat(config.grantedCommands()).containsExactly("p");
    assertThat(config.withGateProfile("a").grantedCommands()).containsExactly("l");
    assertThatThrownBy(() -> config.withGateProfile("b"))
        .hasMessage("the config has no gate profile \"b\": its profiles are \"z\", \"a\"");
  }

  @Test
  void aPartialCommandGrantsEachPipedCommandUpToItsFirstPlaceholder() throws IOException {
    Config config =
        load(
            "{'gateProfiles':{'f':[{'command':'t','partial':{'files':'vitest  run --dir=<dir> -x <files>|tail','diff':'git diff | xargs t'}}]}}",
            "{}",
            "{}");

    assertThat(config.grantedCommands())
        .containsExactly("t", "vitest run", "tail", "git diff", "xargs t");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          files => t src => must hold a placeholder
          files => <tool> src => first word
          files => t <files> | ./<tool> => first word
          files => t <files> && u => holds the operator &&
          files => t <files> > log => holds the operator >
          files => t <files> || u => holds the operator ||
          files => t <files> | => a command on each side
          diff => t | X=1 u => holds the assignment X=1
          diff => t $(u) => holds a command substitution
          diff => t <files> => must hold no placeholder
          """)
  void aWrongPartialCommandIsRefused(String key, String command, String reason) {
    String project = "{'gateProfiles':{'f':[{'command':'t','partial':{'%s':'%s'}}]}}";

    assertThatThrownBy(() -> load(project.formatted(key, command), "{}", "{}"))
        .hasMessageStartingWith("phax.json: gateProfiles.f[0].partial." + key + ": ")
        .hasMessageContaining(reason);
  }

  @Test
  void whatThisPhaxCannotHonourLoadsAndIsNamed() throws IOException {
    Config config =
        load(
            "{'oracles':{'command':'o'},'code':{'root':'app/'}}",
            "{'security':{'profile':'isolated'}}",
            "{}");

    assertThat(config.hook(Hooks.ACCEPTANCE)).isEmpty();
    assertThat(ConfigWarnings.oldKeys(config))
        .containsExactly(
            "the command under \"oracles\" is not run: \"acceptance\" has replaced that key");
    assertThat(ConfigWarnings.reasonsNotToRun(config))
        .satisfiesExactly(
            reason -> assertThat(reason).contains("isolated"),
            reason -> assertThat(reason).contains("inside " + tree.root().resolve("app")));
  }

  @Test
  void boundsAndProtectedPathsBelongToTheProjectFile() {
    assertThatThrownBy(() -> load("{}", "{'protectedPaths':['a']}", "{}"))
        .hasMessage("~/.phax/config.json: protectedPaths: may be declared in phax.json only");
    assertThatThrownBy(() -> load("{}", "{}", "{'assignments':[]}"))
        .hasMessage("phax.local.json: assignments: may be declared in phax.json only");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      [] | phax.json: must be an object, not a list
      {'a':1,} | no trailing comma (line 1, column 7)
      {'architectur':{}} | architectur: is not a known key (did you mean "architecture"?)
      {'orient':'x'} | orient: must be an object
      {'orient':{'command':' '}} | orient.command: must not be empty
      {'version':2} | version: must be 1, not 2
      {'agent':{'maxFixAttempts':11}} | agent.maxFixAttempts: must be a whole number from 1 to 10
      {'gateProfiles':{'f':[]}} | gateProfiles.f: must not be empty
      {'gateProfiles':{'f':[{'command':'x','output':'json'}]}} | f[0].output: must be one of log, diagnostics, gate-report
      {'state':{'root':'a\\u0000'}} | state.root: must not hold a NUL
      {'acceptance':{}} | acceptance.command: is missing
      {'protectedPaths':[]} | protectedPaths: must not be empty
      {'protectedPaths':['ci/']} | protectedPaths[0]: "ci/" ends with /
      {'code':{'root':'../app'}} | code.root: must be a relative path to a folder inside
      {'code':{'root':'./'}} | code.root: must be a relative path to a folder inside
      {'security':{'profile':'open'}} | must be one of secure, unsafe, isolated
      {'assignments':[]} | assignments: must not be empty
      {'assignments':[{'kind':'globs','globs':['a/'],'model':'m'}]} | assignments[0].globs[0]: "a/" ends with /
      {'assignments':[{'kind':'part','part':'a','model':'m','effort':{'min':'max','max':'low'}}]} | min (max) comes after max (low)
      """)
  void anErrorNamesTheFileAndThePlace(String project, String reason) {
    assertThatThrownBy(() -> load(project, "{}", "{}"))
        .hasMessageStartingWith("phax.json")
        .hasMessageContaining(reason)
        .isInstanceOfSatisfying(
            PhaxException.class, e -> assertThat(e.exitCode()).isEqualTo(ExitCode.BAD_INPUT));
  }

  @Test
  void anyWhitespaceSplitsACommandAndQuotesDoNot() {
    assertThat(new Command(" a\t\"b c\"\n~/d\u00a0e ").words())
        .containsExactly("a", "\"b", "c\"", "~/d", "e");
  }
}
