# shellcheck shell=sh
# What the correct providers in each hook's sound.sh share. `take; sound` is a correct provider of the hook that the
# script's first argument names. A broken one, in a hook's broken-providers.json, adds one fault to that.
url=https://docs.phax.run/schemas
hook=$(echo "$1" | tr - _)
sound() { "$hook"; }

# Read the request into $request as one compact line, and decline one that is not JSON.
take() {
  request=$(sed 's/^ *//; s/": /":/' | tr -d '\n')
  case $request in '{'* | '') ;; *) decline 'the request is not JSON' ;; esac
}
has() { case $request in *"$1"*) ;; *) return 1 ;; esac; }
decline() { echo "$1" >&2 && exit 1; }
# Answer with garbage if the command succeeds, and correctly otherwise.
garbage_if() { if "$@"; then echo garbage; else sound; fi; }

guide() { if [ -n "${guide-}" ]; then printf '{"summary":"Keep it pure.","read":"%s"}' "$guide"; else printf null; fi; }
related() { [ -z "${related-}" ] || printf '{"file":"%s","lines":[1,1],"why":"It calls this."}' "$related"; }
# Print a finding of a gate report or a brief. $1 is any further keys.
finding() {
  printf '{"id":"f1","rule":"no-io","location":{"file":"%s","lines":%s},"message":"It reads.","related":[%s],"guide":%s%s}' \
    "${file:-src/a.txt}" "${lines:-null}" "$(related)" "$(guide)" "${1-}"
}
