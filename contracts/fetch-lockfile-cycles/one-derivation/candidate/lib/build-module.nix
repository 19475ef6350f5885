{ lib, runCommand }:

members:
let
  lines = set: line: lib.concatLines (lib.mapAttrsToList line set);
in
runCommand "modules" { } ''
  mkdir $out
  ${lines members (folder: member: "cp -R ${member.src} $out/${folder}")}
  chmod -R u+w $out
  ${lines members (
    folder: member:
    lines member.links (
      alias: target:
      "mkdir -p $out/${folder}/node_modules/${dirOf alias}; ln -s ${target} $out/${folder}/node_modules/${alias}"
    )
  )}
  ${lines members (folder: member: "(out+=/${folder}; cd $out; eval ${lib.escapeShellArg member.fixup})")}
''
