#!/bin/sh
# Says which scopes are closed at a phase's gate. Only the answer may go to stdout.
@PRELUDE@
read_request
is_list .phases '{' || decline "phases must be a list of {id, files}"
PHASE=$(values .phase)
export PHASE
values '.phases[].id' | grep -qxF -e "$PHASE" || decline "phase must be the id of one of the phases"

# A scope is a top-level folder. It closes with the last phase that plans a file in it.
# shellcheck disable=SC2016
closed=$(query '
  $1 == ".phases[]" { number++ }
  $1 == ".phases[].id" && $2 == ENVIRON["PHASE"] { current = number }
  $1 == ".phases[].files[]" { scope = $2; sub(/\/.*/, "\"", scope); last[scope] = number }
  END { for (scope in last) if (last[scope] <= current) print scope }
' | sort | commas)
printf '{"closed":[%s]}\n' "$closed"
