# shellcheck shell=bash
# Makes a team's flake beside the project, and prints its cases as JSON.
project=$PWD
site=$(dirname "$project")/site
rm -rf "$site"
cp -R --no-preserve=mode "$(nix-instantiate --find-file data)/site" "$site"
sed -i "s|@project@|$project|" "$site/flake.nix"
# Flakes that are meant to differ do so in content, not just in place.
for name in office annex; do
  cp -R "$site/branch" "$site/$name"
  sed -i "s/branch/$name/" "$site/$name/site.json"
done
cp -R "$project" "$site/one"
cp -R "$project" "$site/two"
echo '# A later revision.' >>"$site/two/profiles/web.nix"
nix flake lock --quiet --quiet "path:$site"

# A low limit on depth, since endless recursion is otherwise slow to fail.
cases() {
  nix eval --json --impure --option restrict-eval true --option allowed-uris path: \
    --option max-call-depth 2000 "path:$site#cases$1"
}

# A group that aborts must not take the others with it.
cases '' || for group in imports workers settings definitions disabled files copies circles; do
  if found=$(cases ".$group"); then echo "{\"$group\": $found}"; fi
done
