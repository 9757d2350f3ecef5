#!/bin/sh
# Gives the rules over some files, and where they are broken. Only the answer may go to stdout.
# shellcheck disable=SC2016
@PRELUDE@
read_request
values '.$schema' | grep -q /brief-request/ || decline "expected a brief-request"

if is_list .files '"'; then
  paths=$(values '.files[]' | commas)
elif [ "$(values .files)" = null ] && is_list .phases '{'; then
  # Inside a phase, null stands for the files that the phase plans.
  paths=$(PHASE=$(values .phase) && export PHASE && query '
    $1 == ".phases[].id" { current = ($2 == ENVIRON["PHASE"]) }
    $1 == ".phases[].files[]" && current { print $2 }
  ' | commas)
else
  decline "files must be a list of paths, or null inside a phase"
fi

rules=
[ -z "$paths" ] || rules='{"rule":"Leave no merge conflict marker.","files":['$paths'],"guide":null}'
printf '{"$schema":"%s","rules":[%s],"findings":[]}\n' \
  https://docs.phax.run/schemas/brief-report/0.21.0.json "$rules"
