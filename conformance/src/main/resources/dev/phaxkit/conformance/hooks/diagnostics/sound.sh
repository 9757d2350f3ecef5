# shellcheck shell=sh
diagnostics() {
  printf '{"diagnostics":[{"rule":"no-io","class":"%s",%s"location":{"file":"%s"%s},"message":"It reads.","repair":"Stop."}]}\n' \
    "${class:-invariant}" "${class:+\"scopes\":[\"src\"],}" "${file:-src/a.txt}" "${line:+,\"line\":$line}"
}
