# shellcheck shell=sh
acceptance() { gate_report; }
