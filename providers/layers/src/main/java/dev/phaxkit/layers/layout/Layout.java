package dev.phaxkit.layers.layout;

import dev.phaxkit.layers.language.FoundPart;
import dev.phaxkit.layers.language.LanguageSurvey;
import dev.phaxkit.layers.language.PartIds;
import dev.phaxkit.layers.language.SourceFile;
import dev.phaxkit.layers.language.SourceLanguage;
import dev.phaxkit.layers.tree.Tree;
import dev.phaxkit.layers.tree.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a repository shows of itself, with no rules file. */
public final class Layout {
  private final Tree tree;
  private final List<SourceLanguage> languages;
  private final Map<SourceLanguage, LanguageSurvey> surveys = new LinkedHashMap<>();

  public Layout(Tree tree, List<SourceLanguage> languages) {
    this.tree = tree;
    this.languages = languages;
    for (SourceLanguage language : languages) {
      Optional<LanguageSurvey> survey = language.survey(tree);
      if (survey.isPresent()) {
        surveys.put(language, survey.get());
      }
    }
  }

  /** Return the layout of another tree. The sources that it shares with this one are read once. */
  public Layout of(Tree other) {
    return new Layout(other, languages);
  }

  public Tree tree() {
    return tree;
  }

  /** Return the survey of each language that the tree has. */
  public Map<SourceLanguage, LanguageSurvey> surveys() {
    return surveys;
  }

  public Optional<SourceLanguage> languageOf(String source) {
    for (SourceLanguage language : languages) {
      if (language.isSource(source)) {
        return Optional.of(language);
      }
    }
    return Optional.empty();
  }

  public boolean isManifest(String file) {
    return languages.stream().anyMatch(language -> language.isManifest(file));
  }

  /** Return the name of the project at the root. */
  public Optional<String> name() {
    for (LanguageSurvey survey : surveys.values()) {
      if (survey.name().isPresent()) {
        return Optional.of(Words.line(survey.name().get()));
      }
    }
    return Optional.empty();
  }

  /** Read the production sources of every language, and return them sorted by path. */
  public List<SourceFile> read() {
    List<SourceFile> sources = new ArrayList<>();
    for (LanguageSurvey survey : surveys.values()) {
      sources.addAll(survey.read());
    }
    sources.sort((a, b) -> a.path().compareTo(b.path()));
    return sources;
  }

  /**
   * Find the parts, by id: each language's projects, and then the top folders of what they leave
   * out. A file belongs to the first that covers it.
   */
  public Map<String, FoundPart> parts() {
    List<FoundPart> parts = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    boolean hasFilesToCut = false;
    for (LanguageSurvey survey : surveys.values()) {
      for (FoundPart part : survey.parts()) {
        if (!part.ownsFolder() || !taken.contains(part.folder())) {
          parts.add(part);
        }
      }
      parts.stream().filter(FoundPart::ownsFolder).forEach(part -> taken.add(part.folder()));
      hasFilesToCut |= !survey.filesToCut().isEmpty();
    }
    if (!hasFilesToCut) {
      return PartIds.assign(parts);
    }
    parts.addAll(TopFolders.of(surveys.values(), parts));
    return innermostFirst(PartIds.assign(parts));
  }

  private static Map<String, FoundPart> innermostFirst(Map<String, FoundPart> parts) {
    List<Map.Entry<String, FoundPart>> entries = new ArrayList<>(parts.entrySet());
    entries.sort((a, b) -> sortKey(a.getValue()).compareTo(sortKey(b.getValue())));
    Map<String, FoundPart> sorted = new LinkedHashMap<>();
    entries.forEach(entry -> sorted.put(entry.getKey(), entry.getValue()));
    return sorted;
  }

  // The last character sorts a folder after all that it holds.
  private static String sortKey(FoundPart part) {
    return Tree.prefix(part.folder()) + Character.MAX_VALUE;
  }

  /** Return a part's description: its manifest's, or else its doc comment's or its README's. */
  public Optional<String> description(FoundPart part) {
    Optional<String> stated = part.stated().get();
    if (stated.isPresent() || !part.ownsFolder()) {
      return stated;
    }
    for (LanguageSurvey survey : surveys.values()) {
      Optional<String> summary = survey.summary(part.folder());
      if (summary.isPresent()) {
        return summary;
      }
    }
    return Readme.firstSentence(tree, part.folder());
  }
}
