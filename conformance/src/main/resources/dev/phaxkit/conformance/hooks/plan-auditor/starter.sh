#!/bin/sh
# Reviews a plan's shape for `phax plans lint`. Only the answer may go to stdout.
@PRELUDE@
read_request
is_list .phases '{' || decline "phases must be a list of {id, files}"

# shellcheck disable=SC2016
findings=$(query '
  BEGIN { MOST_FILES = 10 }
  $1 == ".phases[]" { phases++ }
  $1 == ".phases[].id" { id[phases] = $2 }
  $1 == ".phases[].files[]" { files[phases]++ }
  END {
    for (n = 1; n <= phases; n++) if (files[n] > MOST_FILES)
      printf "{\"message\":\"plans %d files: split it\",\"phases\":[%s]}\n", files[n], id[n]
  }
' | commas)
printf '{"findings":[%s]}\n' "$findings"
