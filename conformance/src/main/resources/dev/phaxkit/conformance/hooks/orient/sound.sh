# shellcheck shell=sh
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
