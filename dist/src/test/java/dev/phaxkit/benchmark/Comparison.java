package dev.phaxkit.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/** Divide the medians of a row's two sides. */
record Comparison(Row row, List<Sample> work, List<Sample> baseline) {
  static final String HEADER =
      "| Row | Work ÷ baseline | Runs | Median | Baseline | Ratio | Target | CPU ratio | Peak memory |\n"
          + "|---|---|--:|--:|--:|--:|--:|--:|--:|";

  String markdown() {
    double ratio = ratio(Sample::wallMillis);
    return String.format(
        Locale.ROOT,
        "| `%s` | %s | %d | %.0f ms | %.0f ms | **%s×** | %s×%s | %s | %.0f MB |",
        row.name(),
        row.description(),
        work.size(),
        median(work, Sample::wallMillis),
        median(baseline, Sample::wallMillis),
        digits(ratio),
        row.target(),
        ratio > row.target() ? " (missed)" : "",
        cpuRatio(),
        median(work, Sample::peakMegabytes));
  }

  // GNU time counts in steps of 10 ms, so a baseline that only sleeps shows no CPU time at all.
  private String cpuRatio() {
    return median(baseline, Sample::cpuMillis) == 0 ? "–" : digits(ratio(Sample::cpuMillis)) + "×";
  }

  private static String digits(double ratio) {
    return String.format(Locale.ROOT, ratio < 0.1 ? "%.3f" : "%.2f", ratio);
  }

  private double ratio(ToDoubleFunction<Sample> cost) {
    return median(work, cost) / median(baseline, cost);
  }

  private static double median(List<Sample> samples, ToDoubleFunction<Sample> cost) {
    double[] sorted = samples.stream().mapToDouble(cost).sorted().toArray();
    return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
  }
}
