version: 1
description: A new core script may stay unused while a later phase still plans work in src/cli.
plan:
  - [src/core/thanks.sh]
  - [src/cli/main.sh]
phase: phase-01
files:
  src/core/thanks.sh: |
    # Words a thank-you.
    thanks() { echo "Thank you, $1!"; }
expect:
  - {rule: core-is-used, file: src/core/thanks.sh, due: later, pending: true}
verdict: pass
