package acme;

import dev.phaxkit.schemas.architecture.ArchitectureReport;
import dev.phaxkit.schemas.architecture.Part;
import dev.phaxkit.sdk.Provider;

public final class Architecture {
  public static void main(String[] args) {
    Part sources = Part.of("sources", "sources", "All the code.", "src/**");
    Provider.architecture(request -> ArchitectureReport.of("# Acme", sources)).serve(args);
  }
}
