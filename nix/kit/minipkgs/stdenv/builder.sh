# shellcheck shell=bash disable=SC2154 source=/dev/null
source "$stdenv/setup"
genericBuild
# Without this Bash may exec its last command, which Nix kills if it closes its output early.
exit 0
