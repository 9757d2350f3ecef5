package dev.phaxkit.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.core.TestTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgramsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      no-such-tool | no-such-tool was not found on PATH
      good         | write ./good
      ./absent     | was not found from the working tree's root
      ./plain      | is not executable: run chmod +x
      ./tools      | is a directory
      ./crlf       | has a CRLF line ending
      ./env-crlf   | has a CRLF line ending
      ./foreign    | needs the interpreter /no/such/ruby
      "./my        | quotes are taken literally
      ~/bin/tool   | no shell runs the command
      A=1          | no shell runs the command
      """)
  void aCommandThatCannotStartSaysWhy(String program, String reason, @TempDir Path folder)
      throws IOException {
    TestTree.in(folder)
        .write("plain", "#!/bin/sh\n")
        .write("tools/a", "")
        .executable("good", "#!/bin/sh\n")
        .executable("crlf", "#!/bin/sh\r\n")
        .executable("env-crlf", "#!/usr/bin/env sh\r\n")
        .executable("foreign", "#!/no/such/ruby\n");

    assertThat(Launch.of(List.of(program), folder).run().ending())
        .isInstanceOfSatisfying(
            Ending.NotStarted.class, ending -> assertThat(ending.reason()).contains(reason));
  }

  @Test
  void aProgramIsFoundOnThePathThatTheChildGets(@TempDir Path folder) throws IOException {
    TestTree.in(folder).executable("own/git", "#!/bin/sh\nexit 127\n");

    assertThat(
            Launch.of(List.of("git"), folder)
                .environment(env -> env.put("PATH", "own"))
                .run()
                .ending())
        .isEqualTo(new Ending.Exited(127));
  }
}
