# shellcheck shell=bash disable=SC2154
python3 "$tools/fetch.py"
