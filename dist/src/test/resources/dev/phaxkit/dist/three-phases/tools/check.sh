#!/bin/sh
# A TODO fails at once. A port with no adapter is pending until the last phase.
checkpoint gate-start || exit
at='"location":{"file":"port.txt"},"message":"It is unfinished.","repair":"Finish it."'
finding=
if grep -qs TODO invoice.txt; then
  finding='{"rule":"no-todo","class":"invariant",'$at'}'
elif [ ! -f adapter.txt ]; then
  finding='{"rule":"needs-adapter","class":"completion","scopes":["billing"],'$at'}'
fi
echo "{\"diagnostics\":[$finding]}"
checkpoint gate-end
