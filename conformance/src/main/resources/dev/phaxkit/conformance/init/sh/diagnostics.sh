#!/bin/sh
# A gate step that finds merge conflict markers. It gets no request, and must always print its
# document: phax takes the verdict from that, not from the exit code.
@PRELUDE@
files=$(files_with '^<<<<<<< ') || decline "git grep failed"

findings=$(printf '%s' "$files" | awk '{
  printf "{\"rule\":\"no-conflict-markers\",\"class\":\"invariant\",\"location\":{\"file\":%s},", $0
  printf "\"message\":\"holds a merge conflict marker\","
  print "\"repair\":\"Resolve the conflict and remove the markers.\"}"
}' | commas)
printf '{"diagnostics":[%s]}\n' "$findings"
