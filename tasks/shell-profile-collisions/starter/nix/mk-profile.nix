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
    if package.meta or { } ? outputsToInstall then
      map (output: package.${output}) package.meta.outputsToInstall
    else
      [ package ];

  requested = map (output: {
    path = "${output}";
    priority = output.meta.priority or 5;
  }) (lib.concatMap outputsOf packages);
in
runCommand name {
  nativeBuildInputs = [ python3 ];
  plan = builtins.toJSON { inherit requested pathsToLink; };
  passAsFile = [ "plan" ];
} "python3 ${./merge.py} $planPath $out"
