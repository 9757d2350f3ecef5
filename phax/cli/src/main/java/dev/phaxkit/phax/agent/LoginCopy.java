package dev.phaxkit.phax.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.phaxkit.schemas.internal.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A file that hands an agent its login for one turn. It may hold a key, so only its owner can read
 * it. It is locked while in use, which tells it from one that a killed phax has left.
 */
public record LoginCopy(Path file, FileChannel channel) implements Closeable {
  static LoginCopy write(Path folder, String content) throws IOException {
    Path file = Files.createTempFile(Files.createDirectories(folder), "login-", ".json");
    LoginCopy copy = new LoginCopy(file, FileChannel.open(file, StandardOpenOption.WRITE));
    copy.channel.lock();
    // Written through the locked channel, since closing any other would release the lock.
    Channels.newOutputStream(copy.channel).write(content.getBytes(UTF_8));
    return copy;
  }

  public static Path folderIn(Path stateRoot) {
    return stateRoot.resolve("kit/authoring/logins");
  }

  /** Delete the copies that no phax is using. */
  public static void removeAbandoned(Path stateRoot) {
    try {
      for (Path file : Disk.list(folderIn(stateRoot))) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
          // An empty one is about to be locked.
          if (channel.size() > 0 && channel.tryLock() != null) {
            Files.delete(file);
          }
        }
      }
    } catch (IOException ignored) {
      // This phax may be in an agent's sandbox. The next one that can write tries again.
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(file);
    }
  }
}
