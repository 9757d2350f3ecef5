package dev.phaxkit.dist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HtmlPageIT {
  /** Uses the filter as a reader would, and leaves what it saw in the page. */
  private static final String DRIVER =
      """
      <script>
      const shown = () => [...document.querySelectorAll('.case')].filter(c => c.offsetHeight > 0).length;
      const change = (input, edit) => { edit(input); input.dispatchEvent(new Event('input', {bubbles: true})); };
      const seen = [shown()];
      change(document.querySelector('#search'), box => box.value = 'NO-NEWLINE');
      seen.push(shown());
      change(document.querySelector('input[value=passed]'), box => box.checked = false);
      seen.push(shown(), document.images.length, window.injected === true);
      document.body.append('seen=' + seen.join());
      </script>
      """;

  @Test
  void inABrowserTheFilterWorksAndProviderTextStaysText(@TempDir Path temporary)
      throws IOException {
    Optional<Path> chromium = Sandbox.onMachine("chromium");
    assumeTrue(chromium.isPresent(), "needs chromium");
    Sandbox box =
        Sandbox.in(temporary)
            .script(
                "p.sh",
                "grep -q é && echo '</pre><img src=x><script>window.injected = true</script>' || echo '{\"closed\":[]}'");
    box.sh("phax-conformance check --hook scopes --only '*/request/**' --html page.html -- ./p.sh")
        .exits(1);
    box.write("page.html", box.read("page.html").replace("</body>", DRIVER + "</body>"));

    String dom =
        box.run(
                chromium.get().toString(),
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--disable-background-networking",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--user-data-dir=" + box.outside("profile"),
                "--dump-dom",
                box.repo().resolve("page.html").toUri().toString())
            .ok()
            .out();

    assertThat(dom)
        .contains(
            "seen=10,5,1,0,false", "&lt;img src=x&gt;", "Does not conform", "<th>0.17.0</th>");
  }
}
