# shellcheck shell=sh
# The one finding is in src/a.txt, so it is left out unless that file or its folder is asked about.
brief() {
  case $request in
    *'"files":null'*) asked=$(echo "$request" | sed 's/.*"phase":\("[^"]*"\).*"id":\1,"files":\[\([^]]*\)\].*/\2/') ;;
    *) asked=$(printf %s "$request" | sed 's/.*"files"://') ;;
  esac
  case $asked in *'"src/a.txt"'* | *'"src"'*) ;; *) findings= ;; esac
  printf '{"$schema":"%s/brief-report/0.21.0.json","rules":[{"rule":"no-io","files":["src"],"guide":%s}],"findings":[%s]}\n' \
    "$url" "$(guide)" "${findings-$(finding ",\"due\":${due:-null}")}"
}
