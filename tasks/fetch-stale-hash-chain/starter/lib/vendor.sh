# shellcheck shell=bash disable=SC2154
# Reads lines of "NAME VERSION [dev]", and copies each module to $out/NAME.
set -eu
mkdir "$out"
while read -r module version group; do
  if [[ $group != dev || -n $withDev ]]; then cp -R "$1/$module/$version" "$out/$module"; fi
done
chmod -R u+w "$out"
