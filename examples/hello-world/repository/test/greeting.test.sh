# The greeting has the name in it.
. src/core/greeting.sh
[ "$(greeting Ada)" = "Hello, Ada!" ]
