# Completes commands and options as well as file names. Fish loads this through a link named after the tool.
set -g __phax_candidates (dirname (realpath (status filename)))/candidates

function __phax_complete
    set -l typed (commandline -ct)
    sh $__phax_candidates "$typed" (commandline -opc)
end

complete -c (basename (status filename) .fish) -a '(__phax_complete)'
