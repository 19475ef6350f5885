# shellcheck shell=bash disable=SC2154
[[ $("$package/bin/ingest") == *account,* ]]
