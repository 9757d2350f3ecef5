package dev.phaxkit.layers.model;

import dev.phaxkit.layers.rules.PartRules;
import dev.phaxkit.layers.rules.RulesFile;
import dev.phaxkit.layers.tree.GlobLookup;
import dev.phaxkit.layers.tree.Words;
import java.util.Set;
import java.util.TreeSet;

/** Word each kind of breach. */
final class Breaches {
  private Breaches() {}

  static Breach badUse(Breach.Kind kind, Use use, String why) {
    String message = use.from() + " uses " + use.name() + " from " + use.to() + ", but " + why;
    return at(use, kind, use.to(), message, removal(use));
  }

  static Breach useOfNoPart(Use use, String rule) {
    return at(
        use,
        Breach.Kind.MAY_USE,
        "",
        use.from() + " uses " + use.name() + ", which lies in no part, but " + rule,
        "Move " + use.target() + " into " + use.from() + " or into a part that it may use.");
  }

  static Breach bannedImport(Use use) {
    String message = use.from() + " uses " + use.name() + ", but may not import " + use.to();
    return at(use, Breach.Kind.MAY_NOT_IMPORT, "", message, removal(use));
  }

  private static String removal(Use use) {
    return "Remove this use of "
        + use.to()
        + ": move the code that needs it out of "
        + use.from()
        + ", or declare an interface in "
        + use.from()
        + " and have the caller pass it in.";
  }

  private static Breach at(Use use, Breach.Kind kind, String used, String message, String repair) {
    String id = kind.rule() + ":" + use.file() + ":" + use.link().written();
    return new Breach(
        kind,
        id,
        use.from(),
        used,
        use.file(),
        use.line(),
        Words.line(message),
        Words.line(repair));
  }

  static Breach missing(Layer layer, PartRules.Requirement wanted) {
    return inRules(
        Breach.Kind.MUST_CONTAIN,
        ":" + layer.id() + ":" + wanted.glob(),
        layer.id(),
        wanted.line(),
        layer.id() + " has no file that matches " + wanted.glob(),
        "Add a file that matches " + wanted.glob() + ".");
  }

  static Breach emptyPart(Layer layer, Codebase repository) {
    return inRules(
        Breach.Kind.NO_SOURCES,
        ":" + layer.id(),
        layer.id(),
        layer.rules().line(),
        "the rules of " + layer.id() + " check nothing: " + whyEmpty(layer, repository),
        "If its code was moved, move it back or correct its globs in "
            + RulesFile.NAME
            + ". If it is still to be written, give it \"planned\": true.");
  }

  private static String whyEmpty(Layer layer, Codebase repository) {
    GlobLookup<Layer> own = new GlobLookup<>();
    own.add(layer.globs(), layer);
    Set<String> takers = new TreeSet<>();
    for (String file : repository.tree().files()) {
      if (own.first(file) != null) {
        repository.owner(file).ifPresent(owner -> takers.add(owner.id()));
      }
    }
    if (takers.isEmpty()) {
      return "no file matches " + Words.line(Words.some(layer.globs(), 5));
    }
    return takers.contains(layer.id())
        ? "it holds no production source that was read"
        : "its files belong to "
            + Words.some(takers, 5)
            + ", since the first part that covers a file takes it";
  }

  static Breach noSources() {
    return inRules(
        Breach.Kind.NO_SOURCES,
        "",
        "",
        1,
        "no source was read: no part holds a production source, so the rules check nothing",
        "Put the code under a source root such as src, or correct the globs in "
            + RulesFile.NAME
            + ". The step's log names the files that were passed over.");
  }

  private static Breach inRules(
      Breach.Kind kind, String key, String part, int line, String message, String repair) {
    return new Breach(kind, kind.rule() + key, part, "", RulesFile.NAME, line, message, repair);
  }
}
