# shellcheck shell=bash
# Completes commands and options, and leaves everything else to file names.
_phax_candidates=$(dirname -- "$(readlink -f -- "${BASH_SOURCE[0]}")")/candidates

_phax_complete() {
  local typed=${COMP_WORDS[COMP_CWORD]} word
  COMPREPLY=()
  while read -r word; do
    [[ $word == "$typed"* ]] && COMPREPLY+=("$word")
  done < <(sh "$_phax_candidates" "$typed" "${COMP_WORDS[@]:0:COMP_CWORD}")
  return 0
}

complete -o default -F _phax_complete phax phax-conformance phax-layers phax-sarif phax-junit
