# shellcheck shell=sh
# The parts of a sound provider for each hook. A broken one, in broken-providers.json, is these with one fault.

url=https://docs.phax.run/schemas

# Read the request into $request, and decline one that is not JSON.
take() {
  request=$(cat)
  case $request in '{'* | '') ;; *) echo 'the request is not JSON' >&2 && exit 1 ;; esac
}

has() { case $request in *"$1"*) ;; *) return 1 ;; esac; }

# Answer with garbage if the command succeeds, and soundly otherwise.
garbage_if() { if "$@"; then echo garbage; else sound; fi; }

architecture() {
  printf '{"$schema":"%s/architecture-report/0.26.0.json","body":"%s","parts":[{"id":"%s","name":"src","description":"Sources.","globs":["%s"]}]}\n' \
    "$url" "${body:-One part.}" "${id:-src}" "${glob:-src/**}"
}

row() { printf '{"id":"no-io","title":"%s","severity":"warn","trigger":"always"%s}' "${title:-No I/O}" "${1-}"; }

orient() {
  if has '"expand":"no-io"'; then
    echo "{\"row\":$(row ',"body":"Keep it pure."')}"
  elif has '"expand"'; then
    echo '{"row":null}'
  else
    echo "{\"rows\":[$(row)]}"
  fi
}

scopes() { echo '{"closed":["src"]}'; }

plan_auditor() { echo "{\"findings\":[{\"message\":\"Too small.\",\"phases\":[\"${phase:-phase-01}\"]}]}"; }

diagnostics() {
  printf '{"diagnostics":[{"rule":"no-io","class":"%s",%s"location":{"file":"%s"},"message":"It reads.","repair":"Stop."}]}\n' \
    "${class:-invariant}" "${class:+\"scopes\":[\"src\"],}" "${file:-src/a.txt}"
}

finding() {
  printf '{"id":"f1","rule":"no-io","location":{"file":"%s","lines":null},"message":"It reads.","related":[],"guide":null%s}' \
    "${file:-src/a.txt}" "${1-}"
}

brief() { echo "{\"\$schema\":\"$url/brief-report/0.21.0.json\",\"rules\":[],\"findings\":[$(finding ',"due":null')]}"; }

gate_report() {
  echo "{\"\$schema\":\"$url/gate-report/0.21.0.json\",\"outcome\":\"checked\",\"findings\":[${findings-$(finding)}],\"review\":[]}"
}

# The first argument of the script is its hook.
hook=$(echo "$1" | tr - _)
sound() { "$hook"; }
