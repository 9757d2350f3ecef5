package dev.phaxkit.layers.rules;

import java.util.List;

/**
 * What the rules file says.
 *
 * @param exist whether there is a rules file at all
 * @param tolerateExisting whether a breach that the gate's base already had is let through
 * @param parts the entries, in the file's order
 */
public record LayerRules(boolean exist, boolean tolerateExisting, List<PartRules> parts) {
  static final LayerRules NONE = new LayerRules(false, false, List.of());
}
