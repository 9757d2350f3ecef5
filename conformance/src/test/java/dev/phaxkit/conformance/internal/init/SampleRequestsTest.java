package dev.phaxkit.conformance.internal.init;

import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.format.Format;
import dev.phaxkit.schemas.internal.hook.HookSpec;
import dev.phaxkit.schemas.internal.hook.Hooks;
import dev.phaxkit.schemas.internal.json.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SampleRequestsTest {
  @Test
  void everyHookHasASampleThatItsFormatReads(@TempDir Path folder) throws Exception {
    SampleRequests.main(new String[] {folder.toString(), "a".repeat(40)});

    for (HookSpec hook : Hooks.ALL) {
      Object request = Json.parseFile(Files.readAllBytes(folder.resolve(hook.id())));
      Format<?> format = hook.exchanges().get(0).request();
      assertThat(format.read(request, format.release()).problems()).as(hook.id()).isEmpty();
    }
    assertThat(folder.resolve("acceptance")).content().contains("a".repeat(40));
  }
}
