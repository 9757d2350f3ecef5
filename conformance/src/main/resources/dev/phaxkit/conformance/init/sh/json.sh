# shellcheck shell=sh
# Just enough JSON for a provider, with no jq. Strings keep their quotes and escapes, so whatever
# is read from the request can be printed in the answer as it is.
export LC_ALL=C

decline() {
  printf '%s\n' "$1" >&2
  exit 1
}

# Reads stdin to its end. $request gets a line for each JSON value: its path, a tab, and the value.
# A list's value is written as [ and an object's as {, and their contents get lines of their own.
read_request() {
  request=$(grep -aoE '"([^"\\]|\\.)*"|[-+.0-9A-Za-z]+|[^[:space:]]' | awk '
    function advance() { if ((getline token) <= 0) token = "" }
    function take(wanted) { if (token != wanted) exit 1; advance() }
    function value(path,    count, key) {
      print path "\t" token
      if (token == "[") {
        for (advance(); token != "]"; value(path "[]")) if (count++) take(",")
      } else if (token == "{") {
        for (advance(); token != "}"; value(path "." key)) {
          if (count++) take(",")
          if (token !~ /^"./) exit 1
          key = substr(token, 2, length(token) - 2)
          advance()
          take(":")
        }
      } else if (token !~ /^(".|-?[0-9]|(null|true|false)$)/) exit 1
      advance()
    }
    BEGIN { advance(); if (token != "{") exit 1; value(""); exit token != "" }
  ') || decline "the request is not one JSON object"
}

# Runs awk over the request, where $1 is a path such as .phases[].id and $2 is its value.
query() { printf '%s\n' "$request" | awk -F '\t' "$1"; }

# Prints each value at a path. A list shows as [ and an object as {.
values() { query "\$1 == \"$1\" { print \$2 }"; }

# Succeeds if the value at a path is a list, and each item starts with a character: " or {.
is_list() { [ "$(values "$1")" = '[' ] && ! values "$1[]" | grep -qv "^$2"; }

# Joins the lines of stdin with commas, for the inside of a list.
commas() { awk '{ printf "%s%s", (NR > 1 ? "," : ""), $0 }'; }
