package dev.phaxkit.core.tree;

/** The files that a scan must report even if git ignores them, or a submodule holds them. */
public interface WatchedPaths {
  WatchedPaths NONE =
      new WatchedPaths() {
        @Override
        public boolean covers(String path) {
          return false;
        }

        @Override
        public boolean mayCoverUnder(String folder) {
          return false;
        }
      };

  boolean covers(String path);

  /** Tell whether a folder could hold such a file, at any depth. */
  boolean mayCoverUnder(String folder);
}
