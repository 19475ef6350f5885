# Builds modules that import each other, each in the folder $out/N. Most come alone.
{ lib, runCommand }:

members:
let
  first = lib.head members;
  forEach = script: lib.concatStrings (lib.imap0 (index: script "$out/${toString index}") members);

  link = alias: target: ''
    mkdir -p node_modules/${dirOf alias}
    ln -s ${target} node_modules/${alias}
  '';
in
runCommand (lib.strings.sanitizeDerivationName "${first.name}-${first.version}") { } (
  forEach (
    folder: member: ''
      mkdir -p $out
      cp -R ${member.src} ${folder}
      chmod -R u+w ${folder}
      cd ${folder}
      ${lib.concatStrings (lib.mapAttrsToList link member.dependencies)}
    ''
  )
  + forEach (
    folder: member: ''
      (out=${folder}; cd $out; eval ${lib.escapeShellArg member.fixup})
    ''
  )
)
