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
    mkdir -p $out/packages
    for folder in ${lib.escapeShellArgs (lib.unique folders)}; do
      # What pyp sees of a package: files and links to files, but no link to a folder.
      (cd ${mirror} && find "$folder/" -xtype f -exec cp -L --parents --no-preserve=mode -t $out/packages {} +)
      (cd ${mirror} && find "$folder/" -xtype f -executable -exec chmod +x $out/packages/{} ';')
    done
  ''
