# Only copies. What gets installed, and how, depends on the interpreter and on the prefix.
{ lib, runCommand }:

{
  name,
  mirror,
  lock,
  hash,
}:
let
  folders = map (entry: "${entry.name}-${entry.version}") (lib.importJSON lock).packages;
in
runCommand name
  {
    outputHash = hash;
    outputHashMode = "recursive";
  }
  ''
    mkdir $out
    for folder in ${lib.escapeShellArgs (lib.unique folders)}; do
      cp -R "${mirror}/$folder" $out
    done
  ''
