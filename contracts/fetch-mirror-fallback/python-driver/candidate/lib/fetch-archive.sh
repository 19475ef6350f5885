# shellcheck shell=bash disable=SC2154
python3 -S "$tools/fetch.py"
