#!/bin/sh
# Tells a planner how this repository is built. Only the answer may go to stdout.
@PRELUDE@
read_request
# shellcheck disable=SC2016
values '.$schema' | grep -q /architecture-request/ || decline "expected an architecture-request"
[ "$(values .files)" = null ] || is_list .files '"' || decline "files must be null or a list of paths"

# With paths, which `values '.files[]'` prints, the answer may leave out the other parts.
# Bounds in phax.json refer to a part by its id, so keep it stable.
cat <<'JSON'
{
  "$schema": "https://docs.phax.run/schemas/architecture-report/0.26.0.json",
  "body": "# Architecture\n\nName the layers here, and the direction of their dependencies.",
  "parts": [
    { "id": "repository", "name": "repository", "description": "Every file.", "globs": ["**"] }
  ]
}
JSON
