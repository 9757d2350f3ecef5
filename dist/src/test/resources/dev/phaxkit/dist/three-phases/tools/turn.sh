#!/bin/sh
# What the stand-in agent does. It goes by the prompt alone, so a repeated turn does the same again.
checkpoint turn-start || exit
if grep -q phase-handoff.md "$PROMPT"; then
  KIND=handoff
  echo "Notes of $PHASE." >.phax-context/phase-handoff.md
elif grep -q no-todo "$PROMPT"; then
  KIND=fix
  echo invoice >invoice.txt
else
  KIND=work
  case $PHASE in
    phase-01) echo port >port.txt ;;
    phase-02) echo TODO >invoice.txt ;;
    phase-03) echo adapter >adapter.txt ;;
  esac
fi
echo "$AGENT $PHASE $KIND ${RESUMED:-new}" >>"$BOX/turns"
# A test may add to a turn.
# shellcheck source=/dev/null
[ ! -f "$BOX/turn.sh" ] || . "$BOX/turn.sh"
checkpoint turn-end
