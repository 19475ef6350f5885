#!/usr/bin/env bash
# Runs one attested study of five trials for each protocol file, with the CLI that its adapter
# names. A study that fails does not stop the others, and the exit status is the worst of theirs.
set -u

protocols=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
  protocols+=("$1")
  shift
done
[ $# -eq 0 ] || shift
if [ ${#protocols[@]} -eq 0 ] || [[ ${protocols[0]} == -* ]]; then
  echo "usage: $0 PROTOCOL_FILE... [-- OPTIONS OF run-all]" >&2
  exit 2
fi

nixbench=(python3 "$(dirname "$0")/../bench.py")
if command -v nixbench >/dev/null; then
  nixbench=(nixbench)
fi

worst=0
for protocol in "${protocols[@]}"; do
  adapter=$(sed -nE "s/^[[:space:]]*agent_adapter[[:space:]]*[=:][[:space:]\"']*([a-z-]+).*/\1/p" <"$protocol")
  if [ -z "$adapter" ]; then
    echo "error: $protocol: names no agent_adapter. See protocols/example.toml." >&2
    status=2
  else
    "${nixbench[@]}" run-all --protocol-file "$protocol" --agent "${adapter%%-json*}" \
      --agent-adapter "$adapter" --trials 5 "$@"
    status=$?
  fi
  [ "$status" -ne 130 ] || exit 130
  worst=$((status > worst ? status : worst))
done
exit "$worst"
