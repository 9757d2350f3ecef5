package dev.phaxkit.phax.store;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlugsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Add invoices                | add-invoices
          Déjà vu: l’été              | deja-vu-l-ete
          ../../x --force; $(y).lock  | x-force-y-lock
          a--phase-01                 | a-phase-01
          請求書 🎉                    | plan
          """)
  void aTitleBecomesANameThatGitAndTheShellTake(String title, String slug) {
    assertThat(Slugs.of(title, "plan")).isEqualTo(slug);
  }

  @Test
  void aLongTitleIsCutWithoutLeavingAHyphen() {
    assertThat(Slugs.of("words ".repeat(1000), "plan")).hasSize(59).matches(Slugs.PATTERN);
  }
}
