#!/bin/sh
# Installs the agent CLIs that the tests run, at pinned versions, and prints their bin folder.
# No install script of theirs is run, and nothing outside NixBench's cache is changed.
set -eu

codex=0.177.3
claude=2.1.358
opencode=1.19.5

case "$(uname -sm)" in
  "Linux x86_64") platform=linux-x64 ;;
  "Linux aarch64") platform=linux-arm64 ;;
  *) echo "error: the agent tests need Linux on x86-64 or AArch64." >&2; exit 2 ;;
esac
case "${XDG_CACHE_HOME:-}" in
  /*) cache=$XDG_CACHE_HOME ;;
  *) cache=$HOME/.cache ;;
esac
parent=$cache/nixbench/agent-clis
target=$parent/codex-$codex-claude-$claude-opencode-$opencode

# Parallel tests all ask at once, and one download will do.
mkdir -p "$parent"
if [ ! -d "$target" ] && command -v flock >/dev/null; then
  exec 9>"$parent/.lock"
  flock 9
fi
if [ ! -d "$target" ]; then
  if ! command -v npm >/dev/null; then
    echo "error: the agent tests get their CLIs with npm. Install it, and try again." >&2
    exit 2
  fi
  echo "Installing Codex, Claude Code and OpenCode (about 1 GB) into $target" >&2
  draft=$(mktemp -d "$parent/.draft.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  trap 'exit 130' INT TERM HUP
  npm install --prefix "$draft" --ignore-scripts --no-save --no-package-lock --no-audit --no-fund \
    --loglevel error "@openai/codex@$codex" "@anthropic-ai/claude-code-$platform@$claude" \
    "opencode-$platform@$opencode" >&2
  mkdir "$draft/bin"
  ln -s ../node_modules/@openai/codex/bin/codex.js "$draft/bin/codex"
  ln -s "../node_modules/@anthropic-ai/claude-code-$platform/claude" "$draft/bin/claude"
  ln -s "../node_modules/opencode-$platform/bin/opencode" "$draft/bin/opencode"
  chmod 755 "$draft"
  # The folder appears whole or not at all. If two installs race, either result will do.
  mv -T "$draft" "$target" 2>/dev/null || [ -d "$target" ]
fi
echo "$target/bin"
