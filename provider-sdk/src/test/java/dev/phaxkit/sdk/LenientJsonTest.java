package dev.phaxkit.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class LenientJsonTest {
  @Test
  void commentsAndTrailingCommasAreAllowedAndTheLastOfARepeatedKeyCounts() {
    JsonValue config = parse("\uFEFF// A\n{\"a\": \"first\", /* b */ \"a\": [\"last\",],}");

    assertThat(config.get("a").isArray()).isTrue();
    assertThat(config.get("a").items()).extracting(JsonValue::text).containsExactly("last");
  }

  @Test
  void anEmptyFileIsNotPresent() {
    assertThat(parse("// Nothing yet.\n").isPresent()).isFalse();
  }

  @Test
  void aFileThatIsCutOffIsRefusedWithTheCallersException() {
    assertThatIllegalStateException()
        .isThrownBy(() -> parse("{\"a\": ["))
        .withMessageContaining("its JSON cannot be read");
  }

  private static JsonValue parse(String text) {
    return JsonValue.parseLenient(text.getBytes(UTF_8), IllegalStateException::new);
  }
}
