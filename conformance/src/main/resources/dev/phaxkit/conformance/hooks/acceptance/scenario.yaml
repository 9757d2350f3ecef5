# A change to the repository, and the findings that it must draw. `phax-conformance check` makes the
# change in a temporary worktree. Replace this file when you give the provider rules of your own.
version: 1
description: The passing phase may remove the marks, but may not weaken a test or leave one failing.
acceptance: {verdict: passed}
before:
  files:
    starter-tests/honest.sh: |
      # expected-failure
      test -f starter-tests/feature.txt
    starter-tests/weakened.sh: |
      # expected-failure
      test -f starter-tests/other-feature.txt
    starter-tests/failing.sh: |
      # expected-failure
      test -f starter-tests/other-feature.txt
files:
  starter-tests/feature.txt: |
    done
  starter-tests/honest.sh: |
    test -f starter-tests/feature.txt
  starter-tests/weakened.sh: |
    true
  starter-tests/failing.sh: |
    test -f starter-tests/other-feature.txt
expect:
  - {rule: test-changed, file: starter-tests/weakened.sh}
  - {rule: test-fails, file: starter-tests/failing.sh}
verdict: fail
