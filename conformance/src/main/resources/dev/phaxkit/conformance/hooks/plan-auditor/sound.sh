# shellcheck shell=sh
plan_auditor() { echo "{\"findings\":[{\"message\":\"Too small.\",\"phases\":[\"${phase:-phase-01}\"]}]}"; }
