#!/bin/sh
# Gives the rules over some files, and where they are broken. Only the answer may go to stdout.
# shellcheck disable=SC2016
@PRELUDE@
@CONFLICTS@
@FINDINGS@
read_request
values '.$schema' | grep -q /brief-request/ || decline "expected a brief-request"
PHASE=$(values .phase)
export PHASE

if is_list .files '"'; then
  paths=$(values '.files[]')
elif [ "$(values .files)" = null ] && is_list .phases '{'; then
  # Inside a phase, null stands for the files that the phase plans.
  paths=$(query '
    $1 == ".phases[].id" { current = ($2 == ENVIRON["PHASE"]) }
    $1 == ".phases[].files[]" && current { print $2 }
  ')
else
  decline "files must be a list of paths, or null inside a phase"
fi
conflicts=$(find_conflicts) || decline "git grep failed"

# A conflict fails any phase's gate, so it is due at once. Outside a phase, due must be null.
if [ -n "$PHASE" ]; then due='"this-phase"'; else due=null; fi

# Keeps a conflict if its file, or a folder above it, was asked about. A path's line has one field.
findings=$(printf '%s\n' "$paths" "$conflicts" | awk -F '\t' '
  NF == 1 { sub(/\/"$/, "\""); asked[$0] }
  NF > 1 {
    path = $1
    while (!(path in asked) && sub(/\/[^\/]*$/, "\"", path)) {}
    if (path in asked || "\".\"" in asked) print
  }
' | to_findings ",\"due\":$due")

rules=
if [ -n "$paths" ]; then
  rules='{"rule":"no-conflict-markers","files":['$(printf '%s\n' "$paths" | commas)'],"guide":null}'
fi
printf '{"$schema":"%s","rules":[%s],"findings":[%s]}\n' \
  https://docs.phax.run/schemas/brief-report/0.21.0.json "$rules" "$findings"
