# shellcheck shell=sh
scopes() { echo '{"closed":["src"]}'; }
