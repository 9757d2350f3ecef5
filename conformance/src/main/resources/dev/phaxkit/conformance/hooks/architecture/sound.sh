# shellcheck shell=sh
architecture() {
  printf '{"$schema":"%s/architecture-report/0.26.0.json","body":"%s","parts":[{"id":"%s","name":"src","description":"Sources.","globs":["%s"]}]}\n' \
    "$url" "${body:-One part.}" "${id:-src}" "${glob:-src/**}"
}
