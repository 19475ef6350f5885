# shellcheck shell=bash
core_revision() { echo "${LEDGER_REVISION:-unknown}"; }
core_join() { paste -s -d , "$1"; }
