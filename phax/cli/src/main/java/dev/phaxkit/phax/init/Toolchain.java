package dev.phaxkit.phax.init;

import dev.phaxkit.core.project.Ecosystem;
import dev.phaxkit.core.project.Project;
import dev.phaxkit.core.project.ProjectFolder;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** Knows how the projects of one ecosystem are installed and checked. */
interface Toolchain {
  /**
   * Add the setup and the steps of these projects, and tell CI's checks which of them are now
   * gated.
   */
  void describe(List<Project> projects, CiChecks ci, ConfigDraft draft);

  static Toolchain of(Ecosystem ecosystem, ProjectFolder root) {
    return switch (ecosystem) {
      case NODE -> new NodeToolchain();
      case PYTHON -> new PythonToolchain(root);
      case GO -> new GoToolchain(root);
      case CARGO -> new CargoToolchain();
      case MAVEN -> new MavenToolchain();
      case GRADLE -> new GradleToolchain();
    };
  }

  /**
   * Return a program with the option that sends it to a folder, since phax runs it from the root.
   */
  static String inFolder(String program, String option, ProjectFolder folder) {
    return folder.isRoot() ? program : program + " " + option + " " + folder.name();
  }

  /** Return the command for a build's wrapper script if it has one, or else the plain program. */
  static String wrapperOr(String wrapper, String program, ProjectFolder folder) {
    if (!folder.has(wrapper)) {
      return program;
    }
    return (Files.isExecutable(folder.path().resolve(wrapper)) ? "./" : "sh ")
        + folder.fromRoot(wrapper);
  }

  /** Tell whether a workspace's globs take in a project. A glob that starts with "!" leaves out. */
  static boolean isMember(Project project, Project workspace, List<String> globs) {
    boolean isMember = false;
    for (String glob : globs) {
      String path = ToolCall.resolve(workspace.folder().name(), glob.replaceFirst("^!", ""));
      String expression = Pattern.quote(path).replace("**", "\\E.+\\Q").replace("*", "\\E[^/]*\\Q");
      if (project.folder().name().matches(expression)) {
        isMember = !glob.startsWith("!");
      }
    }
    return isMember && !project.equals(workspace);
  }
}
