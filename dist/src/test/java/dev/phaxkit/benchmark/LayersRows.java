package dev.phaxkit.benchmark;

import dev.phaxkit.benchmark.Row.Job;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** List what is measured of phax-layers. */
final class LayersRows {
  /** The report says this only if it resolved imports between the last two generated packages. */
  private static final String LAST_USE = "p18`.";

  private LayersRows() {}

  static List<Row> all() {
    List<Row> rows = new ArrayList<>();
    rows.add(
        new Row(
            "layers-start",
            "`phax architecture` through phax-layers, 20 sources ÷ empty `main`",
            new Job("layers-typescript-20", "phax architecture", LAST_USE),
            Rows.EMPTY,
            5,
            31));
    for (String language : List.of("Java", "Kotlin", "TypeScript", "Python", "Go")) {
      String name = "layers-" + language.toLowerCase(Locale.ROOT);
      rows.add(
          new Row(
              name,
              "`phax-layers architecture`, 10,000 " + language + " sources ÷ 1,000",
              architecture(name + "-10000", LAST_USE),
              architecture(name + "-1000", LAST_USE),
              10,
              5));
    }
    rows.add(
        new Row(
            "layers-tolerate",
            "`phax-layers diagnostics` with `tolerate`, 10,000 sources ÷ 1,000",
            new Job("layers-tolerate-10000", "phax-layers diagnostics", "9500 existing breaches"),
            new Job("layers-tolerate-1000", "phax-layers diagnostics", "950 existing breaches"),
            10,
            3));
    rows.addAll(
        besidePeers(architecture("layers-typescript-4000", LAST_USE), "4,000 TypeScript sources"));
    return rows;
  }

  /** Return the rows for a TypeScript project of the caller's. */
  static List<Row> besidePeers(Path project) {
    return besidePeers(
        architecture(project.toString(), "TypeScript"), String.valueOf(project.getFileName()));
  }

  private static List<Row> besidePeers(Job work, String input) {
    String start = "`phax-layers architecture` of " + input + " ÷ ";
    return List.of(
        new Row("layers-rev-dep", start + "rev-dep", work, Peers.revDep(work.folder()), 4, 11),
        new Row(
            "layers-cruiser",
            start + "dependency-cruiser",
            work,
            Peers.dependencyCruiser(work.folder()),
            0.05,
            5));
  }

  private static Job architecture(String folder, String proof) {
    return new Job(folder, "phax-layers architecture", proof);
  }
}
