#!/bin/sh
# A gate step that finds merge conflict markers. It gets no request. phax takes the verdict from
# the document on stdout, so print one even when there are no findings.
@PRELUDE@
@CONFLICTS@
conflicts=$(find_conflicts) || decline "git grep failed"

findings=$(printf '%s\n' "$conflicts" | awk -F '\t' 'NF {
  printf "{\"rule\":\"no-conflict-markers\",\"class\":\"invariant\","
  printf "\"location\":{\"file\":%s,\"line\":%d},", $1, $2
  printf "\"message\":\"a merge conflict starts here\","
  print "\"repair\":\"Resolve the conflict and remove the markers.\"}"
}' | commas)
printf '{"diagnostics":[%s]}\n' "$findings"
