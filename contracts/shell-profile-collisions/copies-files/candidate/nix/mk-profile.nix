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

  requested = lib.concatMap (
    package:
    map (output: {
      path = "${output}";
      priority = package.meta.priority or 5;
    }) (outputsOf package)
  ) packages;
in
runCommand name {
  nativeBuildInputs = [ python3 ];
  plan = builtins.toJSON { inherit requested pathsToLink; };
  passAsFile = [ "plan" ];
} "python3 ${./merge.py} $planPath $out"
