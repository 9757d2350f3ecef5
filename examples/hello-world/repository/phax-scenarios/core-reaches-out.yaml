version: 1
description: A core script that opens without a comment and loads the program breaks two rules.
files:
  src/core/loud.sh: |
    loud() { echo "HELLO, $1!"; } # phax-expect: says-why
    . src/cli/main.sh # phax-expect: inward-only
edit:
  - file: src/cli/main.sh
    append: |
      . src/core/loud.sh
verdict: fail
