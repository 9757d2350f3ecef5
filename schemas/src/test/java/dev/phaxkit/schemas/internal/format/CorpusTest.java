package dev.phaxkit.schemas.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.phaxkit.schemas.internal.hook.Formats;
import dev.phaxkit.schemas.internal.json.Json;
import dev.phaxkit.schemas.internal.json.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CorpusTest {
  static List<Format<?>> formats() {
    return Formats.ALL;
  }

  @ParameterizedTest
  @MethodSource("formats")
  void theReaderAndTheSchemaGiveEachDocumentItsVerdict(Format<?> format) throws Exception {
    Agreement agreement = new Agreement(format);
    List<Sample> samples = Sample.of(format);

    assertThat(samples).extracting(Sample::isAccepted).contains(true, false);
    for (Sample sample : samples) {
      assertThat(format.read(sample.document()).problems().stream().map(Problem::path).findFirst())
          .as(sample.name())
          .isEqualTo(Optional.ofNullable(sample.refusedAt()));
      agreement.check(sample.document());
    }
  }

  @ParameterizedTest
  @MethodSource("formats")
  void theReaderAndTheSchemaAgreeOnSeededMutations(Format<?> format) throws Exception {
    Agreement agreement = new Agreement(format);
    List<Sample> accepted = Sample.of(format).stream().filter(Sample::isAccepted).toList();
    Mutator mutator = new Mutator(26);
    Set<Boolean> verdicts = new HashSet<>();

    for (int i = 0; i < 1500; i++) {
      Object once = mutator.mutate(accepted.get(i % accepted.size()).document());
      verdicts.add(agreement.check(once));
      verdicts.add(agreement.check(mutator.mutate(once)));
    }

    assertThat(verdicts).containsExactlyInAnyOrder(true, false);
  }

  @ParameterizedTest
  @MethodSource("formats")
  <T> void whatIsReadIsWrittenBackAsOneLineThatReadsTheSame(Format<T> format) throws Exception {
    for (Sample sample : Sample.of(format).stream().filter(Sample::isAccepted).toList()) {
      T value = format.read(sample.document()).value().orElseThrow();
      byte[] line = format.encode(value);

      assertThat(new String(line, UTF_8)).endsWith("}\n").hasLineCount(1);
      assertThat(format.read(Json.parse(line)).value()).as(sample.name()).contains(value);
    }
  }
}
