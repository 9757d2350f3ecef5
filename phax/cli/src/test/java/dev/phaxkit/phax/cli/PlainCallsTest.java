package dev.phaxkit.phax.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine.ParseResult;

class PlainCallsTest {
  private static final List<String> WORDS =
      List.of(
          "--json",
          "--json",
          "--file",
          "--file",
          "--file",
          "a",
          "src/b.ts",
          "a",
          "c d",
          "é",
          "",
          " ",
          "-",
          "--",
          "-h",
          "--help",
          "-1",
          "--file=a",
          "--json=true",
          "--jso",
          "@args",
          "\"q\"",
          "'q'",
          "a=b",
          "a,b",
          "true",
          "false",
          "${HOME}",
          "${sys:user.dir}",
          "null",
          "a\nb",
          "help");

  static List<QueryCommand> commands() {
    return List.of(
        new ArchitectureCommand(), new OrientCommand(), new BriefCommand(), new LintCommand());
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCallThatSkipsPicocliMeansWhatPicocliWouldHaveRead(QueryCommand command) {
    Random random = new Random(18);
    int plainCalls = 0;
    for (int i = 0; i < 6000; i++) {
      List<String> words =
          Stream.generate(() -> WORDS.get(random.nextInt(WORDS.size())))
              .limit(random.nextInt(6))
              .toList();
      Optional<QueryArguments> plain = command.readPlain(words);
      if (plain.isPresent()) {
        plainCalls++;
        ParseResult parsed = Arguments.parse(Arguments.parser(command), words);
        assertThat(parsed.isUsageHelpRequested()).as("help in %s", words).isFalse();
        assertThat(plain).as("%s", words).contains(command.readParsed(parsed));
      }
    }
    assertThat(plainCalls).isBetween(500, 4500);
  }
}
