#!/bin/sh
# A gate step that finds merge conflict markers. Only the report may go to stdout.
# With "input": "gate-request" in phax.json, read_request would give it the phase and the plan.
# shellcheck disable=SC2016,SC2119,SC2120
@PRELUDE@
@CONFLICTS@
@FINDINGS@
stamp='"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json"'

if conflicts=$(find_conflicts); then
  findings=$(printf '%s\n' "$conflicts" | to_findings)
  printf '{%s,"outcome":"checked","findings":[%s],"review":[]}\n' "$stamp" "$findings"
else
  # A refusal stops the run for a person to put right. Findings go to the agent.
  printf '{%s,"outcome":"refused","reason":"git grep failed",' "$stamp"
  echo '"remedy":"Install git, and run in a working tree."}'
fi
