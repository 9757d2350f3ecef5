# Completes commands and options, beside file names. Each tool's link to this file bears its name.
set -g __phax_candidates (dirname (realpath (status filename)))/candidates

function __phax_complete
    set -l typed (commandline -ct)
    sh $__phax_candidates "$typed" (commandline -opc)
end

complete -c (basename (status filename) .fish) -a '(__phax_complete)'
