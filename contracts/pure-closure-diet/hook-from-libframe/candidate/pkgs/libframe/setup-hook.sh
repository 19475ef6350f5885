# shellcheck shell=bash disable=SC2154
# Assertions and debug information name a dependency's headers without its store hash. This runs after
# the package's own preBuild, which may add flags.
forgetHeaders() {
  local path
  for path in $(grep -oE "$NIX_STORE/[0-9a-z]{32}-[[:alnum:]+._-]+" <<<"${NIX_CFLAGS_COMPILE-} ${libs-}"); do
    export NIX_CFLAGS_COMPILE+=" -ffile-prefix-map=$path=${path#"$NIX_STORE"/*-}"
  done
}
preBuildHooks+=(forgetHeaders)

# Code from static libraries was compiled elsewhere, and still names the headers that it saw there.
blankHeaders() {
  local file
  while IFS= read -r -d '' file; do
    if isELF "$file"; then
      sed -i -E "s#$NIX_STORE/[0-9a-z]{32}(-[[:alnum:]+._-]+(-dev/|/include\b))#$NIX_STORE/eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee\1#g" "$file"
    fi
  done < <(find "$out" -type f -print0)
}
postFixupHooks+=(blankHeaders)
