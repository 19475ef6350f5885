# shellcheck shell=bash disable=SC2154 source=/dev/null
source "$package/lib/core.sh"
[[ $(printf 'a\nb\n' | core_join -) == a,b ]]
