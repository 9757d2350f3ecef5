package dev.phaxkit.schemas.internal.json;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields of an object being read. */
public final class Fields {
  private final Node owner;
  private final @Nullable Map<?, ?> map;
  private final Remarks remarks;
  private final Set<String> known = new LinkedHashSet<>();
  private boolean restIgnored;

  Fields(Node owner, @Nullable Map<?, ?> map, Remarks remarks) {
    this.owner = owner;
    this.map = map;
    this.remarks = remarks;
  }

  /** Return a required field. */
  public Node get(String key) {
    Optional<Node> field = find(key);
    if (field.isPresent()) {
      return field.get();
    }
    Node missing = owner.child(key, null);
    if (map != null) {
      remarks.refuse(missing, "is missing");
    }
    return missing;
  }

  /** Return a field that may be left out. */
  public Optional<Node> find(String key) {
    known.add(key);
    Object value = map == null ? null : map.get(key);
    return value == null ? Optional.empty() : Optional.of(owner.child(key, value));
  }

  /** Read a required, non-empty string. */
  public String text(String key) {
    return get(key).text();
  }

  /** Read every field, for an object whose keys are its author's to choose. */
  public <T> Map<String, T> each(Function<Node, T> reader) {
    Map<String, T> values = new LinkedHashMap<>();
    if (map != null) {
      map.forEach((key, value) -> values.put((String) key, reader.apply(owner.child(key, value))));
    }
    ignoreRest();
    return values;
  }

  /**
   * Stop reporting unknown keys in this object. Use it when the key that says which kind of object
   * this is has a wrong value, since the allowed keys depend on that kind.
   */
  public void ignoreRest() {
    restIgnored = true;
  }

  void reportUnknown() {
    if (map != null && !restIgnored) {
      for (Object key : map.keySet()) {
        if (!known.contains(key)) {
          remarks.unknownKey(owner.child(key, null), (String) key, known);
        }
      }
    }
  }
}
