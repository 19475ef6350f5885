{
  lib,
  runCommand,
  python3,
}:

{
  name,
  packages,
  pathsToLink ? [ "/" ],
}:
let
  outputsOf =
    package:
    if !(package.outputSpecified or false) && package.meta or { } ? outputsToInstall then
      map (output: package.${output}) package.meta.outputsToInstall
    else
      [ package ];

  tree = {
    inherit pathsToLink;
    members = map (
      package: package.profileTree or { outputs = outputsOf package; } // { priority = package.meta.priority or null; }
    ) packages;
  };
in
runCommand name {
  nativeBuildInputs = [ python3 ];
  passthru.profileTree = tree;
} "python3 ${./merge.py} ${lib.escapeShellArg (builtins.toJSON tree)} $out"
