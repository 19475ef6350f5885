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

  # A request's `limits` are the `pathsToLink` of all the profiles that it has come through.
  requestsOf =
    package:
    map (request: {
      inherit (request) path;
      priority = request.priority or package.meta.priority or 5;
      limits = request.limits or [ ] ++ [ pathsToLink ];
    }) (package.profileRequests or (map (output: { path = "${output}"; }) (outputsOf package)));

  profileRequests = lib.concatMap requestsOf packages;
in
runCommand name {
  nativeBuildInputs = [ python3 ];
  plan = builtins.toJSON profileRequests;
  passAsFile = [ "plan" ];
  passthru = { inherit profileRequests; };
} "python3 ${./merge.py} $planPath $out"
