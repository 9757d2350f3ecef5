package dev.phaxkit.schemas.orient;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** One of the two questions that phax asks an orient provider. */
public sealed interface OrientRequest {
  /**
   * Ask which rows apply to some files.
   *
   * @param files paths relative to the working tree's root; may be empty
   */
  record Index(List<String> files) implements OrientRequest {
    public Index {
      files = List.copyOf(files);
    }
  }

  /**
   * Ask for the body of a row.
   *
   * @param id the row's id, which the provider may not know
   */
  record Expand(String id) implements OrientRequest {
    public Expand {
      requireNonNull(id, "id");
    }
  }
}
