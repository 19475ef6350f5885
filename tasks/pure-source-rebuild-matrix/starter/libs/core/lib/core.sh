# shellcheck shell=bash
core_revision() { echo "@revision@"; }
core_join() { paste -s -d , "$1"; }
