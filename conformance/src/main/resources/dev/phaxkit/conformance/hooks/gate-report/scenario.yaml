# A change to the repository, and the findings that it must draw. `phax-conformance check` makes the
# change in a temporary worktree. Replace this file when you give the provider rules of your own.
version: 1
description: Each merge conflict in a new file is a finding on its own line.
steps: [gate-report]
files:
  conflicted.txt: |
    <<<<<<< HEAD # phax-expect: no-conflict-markers
    red
    =======
    blue
    >>>>>>> other
    <<<<<<< HEAD # phax-expect: no-conflict-markers
    one
    =======
    two
    >>>>>>> other
