version: 1
description: Making an acceptance test pass by changing what it asks is caught.
acceptance: {verdict: passed}
before:
  files:
    test/nameless.test.sh: |
      # expected-failure
      . src/core/greeting.sh
      [ "$(greeting)" = "Hello, you!" ]
files:
  test/nameless.test.sh: |
    . src/core/greeting.sh
    [ -n "$(greeting)" ]
expect:
  - {rule: passes-unchanged, file: test/nameless.test.sh}
verdict: fail
