#!/bin/sh
# A gate step that finds merge conflict markers. Only the report may go to stdout.
# With "input": "gate-request" in phax.json, read_request would give it the phase and the plan.
@PRELUDE@
# shellcheck disable=SC2016
stamp='"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json"'

if ! files=$(files_with '^<<<<<<< '); then
  printf '{%s,"outcome":"refused","reason":"git grep failed",' "$stamp"
  echo '"remedy":"Install git, and run in a working tree."}'
  exit
fi

# The same id next time lets phax mark a finding as still failing.
findings=$(printf '%s' "$files" | awk '{
  printf "{\"id\":\"no-conflict-markers:%s,\"rule\":\"no-conflict-markers\",", substr($0, 2)
  printf "\"location\":{\"file\":%s,\"lines\":null},", $0
  print "\"message\":\"holds a merge conflict marker\",\"related\":[],\"guide\":null}"
}' | commas)
printf '{%s,"outcome":"checked","findings":[%s],"review":[]}\n' "$stamp" "$findings"
