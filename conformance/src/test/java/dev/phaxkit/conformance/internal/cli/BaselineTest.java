package dev.phaxkit.conformance.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BaselineTest {
  private ScratchRepository repository;

  @BeforeEach
  void create(@TempDir Path temporary) throws IOException {
    repository = new ScratchRepository(temporary).provider("take; garbage_if has é");
  }

  private ScratchRepository.Ran check(String baseline) throws IOException {
    return repository
        .write("known.txt", baseline)
        .check("scopes", "--baseline", "known.txt", "--only", "*/request/**");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "version 1\n# Until we read UTF-8.\nscopes/request/non-ascii\nscopes/request/non-ascii-no-newline  # the same\n",
        "\uFEFFVersion 1\r\n\r\n  scopes/request/non-ascii*\r\n",
        "**/non-ascii*"
      })
  void knownFailuresDoNotFailTheRun(String baseline) throws IOException {
    assertThat(check(baseline).exits(0).out()).contains("Known failure", "2 warned");
  }

  @Test
  void aFailureThatIsNotListedFails() throws IOException {
    check("scopes/request/non-ascii\n").exits(1);

    assertThat(repository.idsThat("failed")).containsExactly("scopes/request/non-ascii-no-newline");
  }

  @Test
  void anEntryThatPassesFails() throws IOException {
    assertThat(check("**/non-ascii*\nscopes/request/planned\n").exits(1).out())
        .contains("✗ scopes/request/planned", "It passes now");
  }

  @Test
  void anEntryThatMatchesNothingFails() throws IOException {
    assertThat(check("**/non-ascii*\nscopes/gone\n").exits(1).out())
        .contains("match no case", "scopes/gone");
  }

  @Test
  void anEntryForACaseThatIsFilteredOutIsKept() throws IOException {
    check("**/non-ascii*\nscopes/repeatable\n").exits(0);
  }

  @Test
  void aLaterVersionIsRefusedByName() throws IOException {
    assertThat(check("version 2\n").exits(2).err()).contains("version 2", "reads version 1");
  }
}
