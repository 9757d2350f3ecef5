package dev.phaxkit.phax.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/** One of the skills that phax ships for a user's coding agent. */
public record Skill(String name) {
  public static final List<String> NAMES = List.of("phax-plan", "phax-provider");

  private static final String STAMP =
      "\n<!-- Installed by phax, which updates this file unless it was edited. Checksum: ";

  /**
   * Write it, and say what that did. There is no answer, and no change, if the user has edited the
   * file.
   */
  public Optional<String> installAt(Path file) throws IOException {
    String wanted;
    try (InputStream text =
        requireNonNull(Skill.class.getResourceAsStream("skills/" + name + ".md"))) {
      wanted = stamped(new String(text.readAllBytes(), UTF_8));
    }
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (exists) {
      // Git may have changed the line ends.
      String found = new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
      if (found.equals(wanted)) {
        return Optional.of("already present");
      }
      if (!found.equals(stamped(found.substring(0, Math.max(0, found.lastIndexOf(STAMP)))))) {
        return Optional.empty();
      }
    }
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, wanted);
    return Optional.of(exists ? "updated" : "created");
  }

  static String stamped(String text) {
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    return text + STAMP + Long.toHexString(checksum.getValue()) + " -->\n";
  }
}
