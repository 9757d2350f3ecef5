package dev.phaxkit.hello;

import dev.phaxkit.schemas.orient.OrientNote;
import dev.phaxkit.schemas.orient.OrientRow;
import dev.phaxkit.schemas.orient.Severity;
import java.util.List;
import java.util.Optional;

/** List and expand one note for each layer. */
final class Orient {
  private record Entry(Folder folder, OrientNote note) {}

  private static final List<Entry> ENTRIES =
      List.of(
          new Entry(
              Folder.CORE,
              new OrientRow(
                      "inward-only",
                      "Core never refers to the program",
                      Severity.ERROR,
                      "changing src/core")
                  .withBody("A core function takes what it needs as arguments.")),
          new Entry(
              Folder.CLI,
              new OrientRow(
                      "thin-cli",
                      "Keep wording out of the program",
                      Severity.WARN,
                      "changing src/cli")
                  .withBody("Put each message in a core function, and call it from src/cli.")));

  private Orient() {}

  static List<OrientRow> index(List<String> files) {
    return ENTRIES.stream()
        .filter(entry -> files.stream().anyMatch(entry.folder()::overlaps))
        .map(entry -> entry.note().row())
        .toList();
  }

  static Optional<OrientNote> expand(String id) {
    return ENTRIES.stream().map(Entry::note).filter(note -> note.row().id().equals(id)).findFirst();
  }
}
