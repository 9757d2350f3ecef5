#compdef phax phax-conformance phax-layers phax-sarif phax-junit
# Completes commands and options, and leaves everything else to file names.
local script=${${(%):-%x}:A:h}/candidates
local -a found=(${(f)"$(sh $script "$words[CURRENT]" "${(@)words[1,CURRENT-1]}")"})
compadd -a found || _files
