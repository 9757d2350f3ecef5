#!/bin/sh
# Lists and expands the rules over some files. Only the answer may go to stdout.
@PRELUDE@
small_steps='"id":"small-steps","title":"Keep changes small","severity":"info","trigger":"any change"'

# Succeeds if a path in the request starts with a prefix, such as src/core/.
touches() { values '.files[]' | grep -q "^\"$1"; }

rows() {
  if touches ''; then printf '{%s}\n' "$small_steps"; fi
}

read_request
case $(values .expand) in
  '"small-steps"') printf '{"row":{%s,"body":"Change only what the phase asks for."}}\n' "$small_steps" ;;
  '"'*) echo '{"row":null}' ;;
  *)
    is_list .files '"' || decline "expected files, a list of paths, or expand, an id"
    printf '{"rows":[%s]}\n' "$(rows | commas)"
    ;;
esac
