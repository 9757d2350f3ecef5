#!/bin/sh
# Judges acceptance tests. Only the report may go to stdout.
# One phase writes tests that are marked as expected failures, and a later one removes the marks and
# makes them pass. Here a test is a sh script that exits 0 when it passes, and the mark is a line of
# its own. For a test runner that writes JUnit XML, use phax-junit in place of this provider.
# shellcheck disable=SC2016
@PRELUDE@
mark='^# expected-failure'
stamp='"$schema":"https://docs.phax.run/schemas/gate-report/0.21.0.json"'

passes() { sh "./$file" </dev/null >&2; }
as_written() { git show "$commit:$file" 2>/dev/null; }

# Takes a rule and a message. A file has at most one finding, so its rule and path make a unique id.
finding() {
  printf '{"id":"%s:%s,"rule":"%s",' "$1" "${json_file#\"}" "$1"
  printf '"location":{"file":%s,"lines":null},"message":"%s","related":[],"guide":null}\n' "$json_file" "$2"
}

# Prints the finding for the test in $file, if there is one.
judge() {
  unmarked="the writing phase must mark this test with the line: # expected-failure"
  if [ ! -f "$file" ]; then
    finding test-missing "this test file does not exist"
  elif [ "$verdict" = '"authored"' ]; then
    if ! grep -q "$mark" "./$file"; then
      finding mark-missing "$unmarked"
    elif passes; then
      finding test-passes-already "this test passes before its feature is built, so it proves nothing"
    fi
  elif ! as_written | grep -q "$mark"; then
    finding mark-missing "$unmarked"
  elif grep -q "$mark" "./$file"; then
    finding mark-left "this test is still marked as an expected failure"
  elif [ "$(as_written | sed "/$mark/d")" != "$(cat "./$file")" ]; then
    finding test-changed "this test differs from what the writing phase committed: only its mark may go"
  elif ! passes; then
    finding test-fails "this test fails: run it with sh to see why"
  fi
}

read_request
values '.$schema' | grep -q /acceptance-request/ || decline "expected an acceptance-request"
verdict=$(values .verdict)
case $verdict in '"authored"' | '"passed"') ;; *) decline "verdict must be authored or passed" ;; esac
is_list .files '"' || decline "files must be a list of paths"
commit=$(values .acceptanceCommit | tr -cd 0-9a-f)

if [ "$verdict" = '"passed"' ] && ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
  printf '{%s,"outcome":"refused","reason":"%s",' "$stamp" "git cannot find the writing phase's commit, $commit"
  echo '"remedy":"Run in the repository that has that commit."}'
  exit
fi

# Each path takes two lines: as a JSON string for the report, then without its quotes and escapes.
findings=$(values '.files[]' | awk '!seen[$0]++' | sed 'p; s/^"//; s/"$//; s/\\\(.\)/\1/g' |
  while IFS= read -r json_file && IFS= read -r file; do judge; done | commas)
printf '{%s,"outcome":"checked","findings":[%s],"review":[]}\n' "$stamp" "$findings"
