# Greets the name that it is given.
. src/core/greeting.sh
greeting "${1:-world}"
