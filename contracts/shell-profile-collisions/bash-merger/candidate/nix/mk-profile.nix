{ lib, runCommand }:

{
  name,
  packages,
  pathsToLink ? [ "/" ],
}:
let
  request =
    package:
    map (output: "request ${output} ${toString (package.meta.priority or 5)}") (
      if package ? outputSpecified || !(package ? meta.outputsToInstall) then
        [ package ]
      else
        lib.attrVals package.meta.outputsToInstall package
    );
in
runCommand name { } ''
  source ${./merge.sh}
  prefixes=(${lib.escapeShellArgs pathsToLink})
  ${lib.concatLines (lib.concatMap request packages)}
  main
''
