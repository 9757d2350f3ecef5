package dev.phaxkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportFilesTest {
  @TempDir Path temporary;

  @Test
  void onlyMatchingFilesThatWereCreatedOrRewrittenAreWritten() throws Exception {
    Path old = write("out/old.xml", "a");
    write("out/a/again.xml", "a");
    ReportFiles reports = ReportFiles.watch(temporary, "out/**/*.xml");

    Path again = write("out/a/again.xml", "ab");
    Path created = write("out/b/new.xml", "a");
    write("out/new.txt", "a");
    write("out/node_modules/x/new.xml", "a");

    assertThat(reports.written()).containsExactly(again, created);
    assertThat(reports.stale()).containsExactly(old);
  }

  @Test
  void theFolderMayBeAbsoluteAndNeedNotExistYet() throws Exception {
    ReportFiles reports = ReportFiles.watch(Path.of(""), temporary + "/later/report.xml");

    Path report = write("later/report.xml", "a");

    assertThat(reports.written()).containsExactly(report);
  }

  private Path write(String path, String text) throws Exception {
    Path file = temporary.toRealPath().resolve(path);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
