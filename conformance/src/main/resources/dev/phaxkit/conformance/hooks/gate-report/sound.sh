# shellcheck shell=sh
gate_report() {
  printf '{"$schema":"%s/gate-report/0.21.0.json","outcome":"checked","findings":[%s],"review":[]}\n' "$url" "${findings-$(finding)}"
}
refuse() {
  printf '{"$schema":"%s/gate-report/0.21.0.json","outcome":"refused","reason":"%s","remedy":"Install it."}\n' "$url" "$1"
  exit
}
