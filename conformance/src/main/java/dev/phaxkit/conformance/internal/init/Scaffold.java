package dev.phaxkit.conformance.internal.init;

import dev.phaxkit.conformance.internal.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The files of a new provider, and how phax starts it. Paths start at the provider's folder.
 *
 * @param created the content of each file to create
 * @param edited the new text of each file that an earlier init wrote and this one must add to
 * @param interpreter what runs the entry file, or nothing if it runs by itself
 */
record Scaffold(
    Map<String, byte[]> created,
    Map<String, String> edited,
    List<String> interpreter,
    String entry,
    List<String> arguments) {

  /** Return the command for phax.json, given the folder's path from the working tree's root. */
  String command(Path folder) {
    String program = folder.resolve(entry).toString();
    List<String> words = new ArrayList<>(interpreter);
    // Without "./", a bare name is looked up on the PATH and a leading dash is an option.
    words.add(program.contains("/") && !program.startsWith("-") ? program : "./" + program);
    words.addAll(arguments);
    return String.join(" ", words);
  }

  /** Read a template that the starters of one language share. */
  static String template(Language language, String name) {
    return Resources.text("/dev/phaxkit/conformance/init/" + language + "/" + name);
  }
}
